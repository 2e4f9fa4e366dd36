import { announce } from '../../../shell/access/announcer';
import { PALETTE } from '../../../theme/palette';
import { Panel } from '../../../widgets/Panel';
import text from '../../../theme/text.module.css';
import { derelict, useDerelict } from '../connection';
import { tell } from './log-words';
import styles from './Side.module.css';
import { isOwn, type Journal } from '../useJournal';

const MOST_EVENTS = 200;

export function DerelictLog({ journal }: { journal: Journal }) {
  const summary = useDerelict((scene) => scene.summary);
  derelict.useEvents((logged) => {
    const told = isOwn(logged) && tell(logged.event, derelict.current().summary);
    if (told) announce(...told);
  });
  return (
    <Panel className={styles.log}>
      <h2 className={text.caption}>Events</h2>
      <div className={styles.scroller}>
        <div role="log" aria-label="Events" aria-live="off" tabIndex={0}>
          {journal.slice(-MOST_EVENTS).map(({ sequence, event }) => {
            const told = tell(event, summary);
            return (
              told && (
                <p key={sequence} style={{ color: PALETTE[told[1]] }}>
                  {told[0]}
                </p>
              )
            );
          })}
        </div>
      </div>
    </Panel>
  );
}
