import { Button } from '../Button';
import { Dialog } from './Dialog';
import { useHold } from '../host';

interface ConfirmProps {
  title: string;
  /** What would be lost. */
  description: string;
  /** The words on the two buttons. */
  no: string;
  yes: string;
  onYes: () => void;
  /** Called on either answer. */
  onClose: () => void;
}

/** Asks before something that cannot be undone. The game waits, and Enter or Esc is a no. */
export function Confirm({ title, description, no, yes, onYes, onClose }: ConfirmProps) {
  useHold();
  function agree(): void {
    onClose();
    onYes();
  }
  return (
    <Dialog title={title} description={description} onDismiss={onClose}>
      <Button variant="go" hint="cancel" onClick={onClose}>
        {no}
      </Button>
      <Button onClick={agree}>{yes}</Button>
    </Dialog>
  );
}
