import { useState } from 'react';
import type { LinkKind } from '../../../files/replay/link';
import { onDemand } from '../../../store/navigation/on-demand';
import { useStore } from '../../../store/game/store';
import { Button } from '../../widgets/Button';
import { Tooltip } from '../../widgets/Tooltip';
import { useIsReplay } from '../game/useIsReplay';
import styles from './ShareButtons.module.css';

type Share = typeof import('../../../store/replay/share');

const LOCAL_ONLY = 'It opens only on this computer.';

/** As under `npm start`. */
const isLocal = () => /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(location.hostname);

interface Report {
  words: string;
  /** One that the clipboard would not take. */
  link?: string;
  offersFile?: boolean;
}

/** Watch, export and link to the game on screen. The code that does it is loaded on the first click. */
export function ShareButtons() {
  const isReplay = useIsReplay();
  const challenge = useStore(({ slot, viewing }) => (viewing ? undefined : slot?.challenge));
  const [report, setReport] = useState<Report | null>(null);

  const exportFile = withShare(async ({ exportReplay }) => {
    setReport({ words: 'Recording…' });
    await exportReplay().finally(() => setReport(null));
    setReport({ words: 'Replay exported.' });
  });
  const copy = (kind: LinkKind) => () => {
    const share = import('../../../store/replay/share');
    const link = share.then(({ linkFor }) => linkFor(kind));
    const isCopied = copied(link);
    void onDemand(share, async () => setReport(reportOf(kind, await link, await isCopied)));
  };

  return (
    <div role="group" aria-label="Replay and share" className={styles.share}>
      <div className={styles.buttons}>
        <div>
          {!isReplay && (
            <Tooltip title="Watch replay" body="Plays this game back. You can take over at any moment.">
              <Button small onClick={withShare(({ watchReplay }) => watchReplay())}>
                Watch replay
              </Button>
            </Tooltip>
          )}
          <Tooltip title="Export replay" body="Saves this game as a file. Open it from the title screen.">
            <Button small onClick={exportFile}>
              Export replay
            </Button>
          </Tooltip>
        </div>
        <div>
          <Tooltip
            title="Copy link"
            body={
              isLocal() ? `A link to this game. ${LOCAL_ONLY}` : 'Whoever opens it watches this game, as you played it.'
            }
          >
            <Button small onClick={copy('replay')}>
              Copy link
            </Button>
          </Tooltip>
          <Tooltip
            title="Copy challenge"
            body={
              isLocal()
                ? `The same seed, with your result to beat. ${LOCAL_ONLY}`
                : 'Whoever opens it plays the same seed, with your result to beat.'
            }
          >
            <Button small onClick={copy('challenge')}>
              Copy challenge
            </Button>
          </Tooltip>
        </div>
      </div>
      <div aria-live="polite" className={styles.report}>
        {report?.words ?? challenge}
        {report?.link && <input readOnly aria-label="Link" value={report.link} onFocus={(e) => e.target.select()} />}
        {report?.offersFile && (
          <Button small onClick={exportFile}>
            Export as a file
          </Button>
        )}
      </div>
    </div>
  );
}

function withShare(act: (share: Share) => Promise<void>): () => void {
  return () => void onDemand(import('../../../store/replay/share'), act);
}

/** Safari lends the clipboard only during the click, so it is handed a link that is still being made. */
async function copied(link: Promise<string | null>): Promise<boolean> {
  const text = link.then((made) => {
    if (made === null) throw new Error('There is no link to copy.');
    return new Blob([made], { type: 'text/plain' });
  });
  const [written] = await Promise.allSettled([writeClipboard(text), text]);
  return written.status === 'fulfilled';
}

async function writeClipboard(text: Promise<Blob>): Promise<void> {
  await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
}

function reportOf(kind: LinkKind, link: string | null, isCopied: boolean): Report {
  if (link === null) return { words: 'This game is too long for a link.', offersFile: true };
  if (isLocal()) {
    const warning = `${LOCAL_ONLY} To share the game, send its file.`;
    if (!isCopied) return { words: warning, link, offersFile: true };
    return { words: `${kind === 'replay' ? 'Link' : 'Challenge'} copied. ${warning}`, offersFile: true };
  }
  if (!isCopied) return { words: 'Copy it from here:', link };
  return { words: kind === 'replay' ? 'Link copied.' : 'Challenge copied: this seed, and your result to beat.' };
}
