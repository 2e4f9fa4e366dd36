import { Button } from '../../../widgets/Button';
import { Picture } from '../../../render/Picture';
import { Panel } from '../../../widgets/Panel';
import text from '../../../theme/text.module.css';
import { prologue, usePrologue } from '../connection';
import { InPlay } from '../../../shell/game/InPlay';
import styles from './Aftermath.module.css';
import { Captive } from './Captive';
import { Chapter } from './Chapter';
import chapter from './Chapter.module.css';
import { paintDusk } from './citadel-art';
import { Roster } from './Roster';

export function Aftermath() {
  return (
    <Chapter title="Onmaa stands" scene={<Business />}>
      <p className={chapter.prose}>
        The attack is broken, and its captains are your prisoners. Decide their fates and read the news. The more
        support you win, the better your ship will be fitted.
      </p>
      <Roster title="What is left of our battalions" side="player" />
    </Chapter>
  );
}

function Business() {
  const { heroes, notices } = usePrologue(({ summary }) => summary);
  const captives = heroes.filter(({ side, status }) => side === 'enemy' && status !== 'vanished');
  const waiting = captives.find(({ status }) => status === 'captured');
  return (
    <>
      <Picture paint={paintDusk} />
      <div data-panel="business" className={styles.business} data-settled={!waiting}>
        <div className={styles.captives}>
          {captives.map((hero) => (
            <Captive key={hero.id} hero={hero} isNext={hero === waiting} />
          ))}
        </div>
        <div className={styles.notices}>
          {notices.map((notice, index) => {
            const isNext = !waiting && index === 0;
            // The last thing left to do here also leaves this screen.
            const words = isNext && notices.length === 1 ? 'Continue' : 'Dismiss';
            return (
              <Panel key={notice.id} className={styles.notice}>
                <h3 className={text.figure}>{notice.title}</h3>
                <InPlay>
                  <Button
                    small
                    variant={isNext ? 'go' : 'plain'}
                    aria-label={`${words}: ${notice.title}`}
                    data-cue={isNext ? 'captives' : undefined}
                    onClick={() => prologue.send({ kind: 'dismiss_notice', notice: notice.id })}
                  >
                    {words}
                  </Button>
                </InPlay>
                <p className={text.note}>{notice.text}</p>
              </Panel>
            );
          })}
        </div>
      </div>
    </>
  );
}
