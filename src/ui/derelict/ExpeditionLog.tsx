import { announce } from '../access/announcer';
import { PALETTE } from '../kit/palette';
import { Panel } from '../kit/Panel';
import text from '../kit/text.module.css';
import { expedition, useExpedition } from './connection';
import { tell } from './log-words';
import styles from './Side.module.css';
import { isOwn, type Journal } from './useJournal';

const MOST_EVENTS = 200;

export function ExpeditionLog({ journal }: { journal: Journal }) {
  const summary = useExpedition((scene) => scene.summary);
  expedition.useEvents((logged) => {
    const told = isOwn(logged) && tell(logged.event, expedition.scene().summary);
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
