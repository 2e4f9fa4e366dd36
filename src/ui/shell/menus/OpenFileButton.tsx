import { FolderOpen } from 'lucide-react';
import { useRef } from 'react';
import { Button } from '../../widgets/Button';
import { Tooltip } from '../../widgets/Tooltip';
import { openChosenFile } from '../../input/useFileDrop';

export function OpenFileButton() {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Tooltip
        title="Open a file"
        body="A scenario, a pack, a save, a replay or a backup. You can also drop one anywhere on the page."
      >
        <Button onClick={() => picker.current?.click()}>
          <FolderOpen size={18} />
          Open a file
        </Button>
      </Tooltip>
      <input
        ref={picker}
        type="file"
        aria-label="File to open"
        hidden
        onChange={({ target }) => {
          openChosenFile(target.files);
          // So that the same file, once mended, can be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}
