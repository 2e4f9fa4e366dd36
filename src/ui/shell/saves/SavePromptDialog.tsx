import type { ReactNode } from 'react';
import { beginBeside, continueWithout, exportGame, takeOver } from '../../../store/saves/actions';
import type { SavePrompt } from '../../../store/saves/prompt';
import { useStore } from '../../../store/game/store';
import { Button } from '../../widgets/Button';
import { Dialog } from '../../widgets/dialogs/Dialog';
import text from '../../theme/text.module.css';
import styles from './saves.module.css';
import { whenSaved } from './when';

const dismiss = () => useStore.setState({ savePrompt: null });

export function SavePromptDialog({ prompt }: { prompt: SavePrompt }) {
  switch (prompt.kind) {
    case 'replace':
      return (
        <Question title="Replace your voyage?" words={`${prompt.standing}. A new voyage ends this one for good.`}>
          <Button variant="go" hint="cancel" onClick={dismiss}>
            Keep it
          </Button>
          <Button
            onClick={() => {
              dismiss();
              prompt.replace();
            }}
          >
            Replace it
          </Button>
        </Question>
      );
    case 'elsewhere':
      return (
        <Question title="Open in another tab" words="One tab plays a game at a time. Take over, and the other stops.">
          <Button variant="go" onClick={() => takeOver(prompt.slot)}>
            Take over
          </Button>
          <Button hint="cancel" onClick={dismiss}>
            Leave it there
          </Button>
        </Question>
      );
    case 'unread': {
      const { reason, retry, anew } = prompt;
      return (
        <Question title="Your saves could not be read" words={`${reason} They have been left as they are.`}>
          <Button
            variant="go"
            onClick={() => {
              dismiss();
              retry();
            }}
          >
            Try again
          </Button>
          {anew !== null && <Button onClick={() => beginBeside(anew)}>Start a separate voyage</Button>}
          <Button hint="cancel" onClick={dismiss}>
            Close
          </Button>
        </Question>
      );
    }
    case 'unreadable': {
      const { reason, older, keys, slot } = prompt;
      return (
        <Question title="That save did not open" words={reason}>
          <p>It has been left as it is. {older ? 'An older one opens.' : 'There is no older one that opens.'}</p>
          {older && (
            <>
              <p className={text.note}>
                {older.standing} · {whenSaved(older.savedAt)}
              </p>
              <Button variant="go" onClick={() => continueWithout(keys, slot)}>
                Load the older save
              </Button>
            </>
          )}
          <Button onClick={() => exportGame(slot)}>Export it as it is</Button>
          <Button hint="cancel" onClick={dismiss}>
            Close
          </Button>
        </Question>
      );
    }
  }
}

function Question({ title, words, children }: { title: string; words: string; children: ReactNode }) {
  return (
    <Dialog title={title} description={words} className={styles.question} onDismiss={dismiss}>
      {children}
    </Dialog>
  );
}
