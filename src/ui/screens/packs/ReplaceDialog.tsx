import { useEffect } from 'react';
import { answerNameClash, useNameClash } from '../../../store/packs/actions';
import { Button } from '../../widgets/Button';
import { Dialog } from '../../widgets/dialogs/Dialog';

const dismiss = () => useNameClash.setState({ asked: null });

/** Asks what to do with a new pack that has a kept one's name. */
export function ReplaceDialog() {
  const asked = useNameClash((store) => store.asked);
  useEffect(() => {
    window.addEventListener('popstate', dismiss);
    return () => window.removeEventListener('popstate', dismiss);
  }, []);
  if (!asked) return null;
  const description = `A different pack called ${asked.old.name} is already here. Replacing it removes it for good.`;
  return (
    <Dialog title="Keep both packs?" description={description} onDismiss={dismiss}>
      <Button variant="go" onClick={() => answerNameClash(asked, 'keep_both')}>
        Keep both
      </Button>
      <Button onClick={() => answerNameClash(asked, 'replace')}>Replace the old one</Button>
      <Button hint="cancel" onClick={dismiss}>
        Cancel
      </Button>
    </Dialog>
  );
}
