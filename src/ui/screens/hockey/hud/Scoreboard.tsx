import type { Side } from '../../../../sims/hockey/schema';
import type { MatchSummary } from '../../../../sims/hockey/summary';
import { Panel } from '../../../widgets/Panel';
import { useMatch } from '../connection';
import { guestWords, nicknameOf, SIDE_NAMES } from '../names';
import styles from './Scoreboard.module.css';
import { timeLeftAt } from '../time-left';
import { useTeamTint } from '../useTeamTint';

export function Scoreboard() {
  return (
    <Panel aria-label="Scoreboard" className={styles.board}>
      <TeamScore side="home" />
      <Clock />
      <TeamScore side="away" />
    </Panel>
  );
}

function Clock() {
  const time = useMatch(({ summary }) => timeLeftAt(summary.clock));
  const isSuddenDeath = useMatch(({ summary }) => summary.isSuddenDeath);
  const isRunning = useMatch(({ summary }) => summary.phase === 'play');
  return (
    <span role="timer" aria-label="Time left" className={styles.clock} data-running={isRunning}>
      {time}
      {isSuddenDeath && <small>Sudden death</small>}
    </span>
  );
}

function TeamScore({ side }: { side: Side }) {
  const name = useMatch(({ setup }) => nicknameOf(setup, side));
  const goals = useMatch(({ summary }) => summary[side].goals);
  const situation = useMatch(({ summary }) => situationOf(summary, side));
  const tintOf = useTeamTint();
  return (
    <div className={styles.team} data-side={side} style={tintOf(side)}>
      <div className={styles.words}>
        <h2 className={styles.name}>{name}</h2>
        {situation && <p className={styles.situation}>{situation}</p>}
      </div>
      <output aria-label={`${SIDE_NAMES[side]} goals`} className={styles.goals}>
        <span key={goals} data-scored={goals > 0}>
          {goals}
        </span>
      </output>
    </div>
  );
}

function situationOf(summary: MatchSummary, side: Side): string {
  const own = summary[side];
  const powerPlay =
    own.powerPlaySeconds !== null && `${own.goaliePulled ? 'PP' : 'Power play'} ${Math.ceil(own.powerPlaySeconds)} s`;
  return [powerPlay, own.goaliePulled && 'Empty net'].filter(Boolean).join(' · ') || guestWords(own);
}
