// What a replay from other rules recorded: how things stood at each checkpoint, and the events that led there.
import { useState } from 'react';
import type { ReplayFile } from '../../../files/replay/format';
import type { ForeignReplay } from '../../../files/replay/read';
import { eventsBefore } from '../../../files/replay/stills';
import { resultWords } from '../../../files/replay/words';
import { capitalised, counted } from '../../../kernel/words';
import { leaveViewer } from '../../../store/replay/viewer';
import { Button } from '../../widgets/Button';
import { Dialog } from '../../widgets/dialogs/Dialog';
import styles from './RecordedLog.module.css';

const TITLE = 'Made under other rules';

/** It opens with the replay, so that nobody takes the stills for the game itself. */
export function LogButton({ replay }: { replay: ForeignReplay }) {
  const [isOpen, setOpen] = useState(true);
  const close = () => setOpen(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Log</Button>
      {isOpen && (
        <Dialog title={TITLE} description={explain(replay)} className={styles.dialog} onDismiss={close}>
          <Checkpoints file={replay.file} />
          <Button variant="go" onClick={close}>
            See the checkpoints
          </Button>
        </Dialog>
      )}
    </>
  );
}

/** For one whose checkpoints today's screens cannot show. */
export function LogPage({ replay }: { replay: ForeignReplay }) {
  return (
    <Dialog title={TITLE} description={explain(replay)} className={styles.dialog} onDismiss={leaveViewer}>
      <Checkpoints file={replay.file} />
      <Button onClick={leaveViewer}>Leave the replay</Button>
    </Dialog>
  );
}

function explain({ otherRules, file }: ForeignReplay): string {
  return `${capitalised(otherRules)}, so it cannot be played again. This is what it recorded: ${resultWords(file)}.`;
}

function Checkpoints({ file }: { file: ReplayFile }) {
  return (
    <div role="log" aria-label="Recorded events" className={styles.log}>
      {file.checkpoints.map(({ t, headline }, index) => (
        <Checkpoint key={index} t={t} headline={headline} events={eventsBefore(file, index)} />
      ))}
    </div>
  );
}

function Checkpoint({ t, headline, events }: { t: number; headline: string; events: ReplayFile['events'] }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <b>Step {t}</b> {capitalised(headline)} <span>{counted(events.length, 'event')}</span>
      </summary>
      {isOpen && events.map((event, index) => <p key={index}>{eventWords(event)}</p>)}
    </details>
  );
}

function eventWords({ t, kind, ...fields }: ReplayFile['events'][number]): string {
  const details = Object.entries(fields).flatMap(([name, value]) =>
    typeof value === 'string' || typeof value === 'number' ? `${name} ${value}` : [],
  );
  return [`${t}: ${kind}`, ...details].join(' · ').replaceAll('_', ' ');
}
