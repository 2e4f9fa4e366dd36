import { FolderOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { OpenFileButton } from '../../shell/menus/OpenFileButton';
import { PacksButton } from '../../shell/packs/PacksButton';
import { Button } from '../../widgets/Button';
import { Dialog } from '../../widgets/dialogs/Dialog';

/** A button, and the menu that it opens. `children` come first in it. */
export function SavesAndPacks({ children }: { children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <FolderOpen size={18} />
        Saves and packs
      </Button>
      {isOpen && (
        <Dialog title="Saves and packs" description="Everything is kept in this browser." onDismiss={close}>
          {children}
          <PacksButton />
          <OpenFileButton onChosen={close} />
          <Button hint="cancel" onClick={close}>
            Close
          </Button>
        </Dialog>
      )}
    </>
  );
}
