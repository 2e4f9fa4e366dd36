import { rivalOf } from '../../../sims/hockey/physics/rink';
import type { Side } from '../../../sims/hockey/schema';
import type { MatchSummary } from '../../../sims/hockey/summary';
import { EndDialog } from '../../shell/ending/EndDialog';
import text from '../../theme/text.module.css';
import styles from './BoxScore.module.css';
import { Comparison, type Figure, LIVE_FIGURES } from './hud/Comparison';
import { match } from './connection';
import { assistWords, guestWords, isGuest, nicknameOf, playerNameOf, SIDES } from './names';
import { ShotMap } from './rink/ShotMap';
import { timeLeftAt } from './time-left';
import { useTeamTint } from './useTeamTint';
import { TeamsButton } from './hud/Venue';

export default function BoxScore({ onFinished }: { onFinished?: () => void }) {
  const { setup, summary } = match.current();
  const figures: Figure[] = [...LIVE_FIGURES, 'assists'];
  if (setup.rules === 'league') figures.push('penalties');
  const outcome = summary.coachOutcome;

  const details = (
    <div role="region" aria-label="Box score" tabIndex={0} className={styles.box}>
      <Goals />
      <figure className={styles.map}>
        <figcaption>
          <span className={text.caption}>Shot map</span>{' '}
          <span className={text.note}>A star is a goal, a dot a save, a cross a miss.</span>
        </figcaption>
        <div>
          <ShotMap />
        </div>
      </figure>
      {SIDES.map((side) => (
        <Players key={side} side={side} />
      ))}
      <div className={styles.figures}>
        <Comparison label="Team figures" figures={figures} />
      </div>
    </div>
  );
  return (
    <EndDialog
      onFinished={onFinished}
      title={outcome ? undefined : 'FULL TIME'}
      outcome={outcome ?? 'draw'}
      report={reportOf(summary)}
      details={details}
      className={styles.dialog}
    >
      <TeamsButton />
    </EndDialog>
  );
}

function reportOf(summary: MatchSummary): string {
  const side = summary.winner ?? 'home';
  const [winner, loser] = [summary[side], summary[rivalOf(side)]];
  const verb = summary.winner ? 'beat' : 'draw with';
  const result = `${winner.name} ${verb} ${loser.name}, ${winner.goals}–${loser.goals}${deciderOf(summary, side)}.`;
  const guests = [winner, loser].map(guestWords).filter(Boolean);
  return [result, ...guests.map((words) => `${words}.`)].join(' ');
}

function deciderOf({ shootOut, isSuddenDeath }: MatchSummary, winner: Side): string {
  if (shootOut) return `, and ${shootOut[winner]}–${shootOut[rivalOf(winner)]} in the shoot-out`;
  return isSuddenDeath ? ', in sudden death' : '';
}

function Goals() {
  const { summary } = match.current();
  const tintOf = useTeamTint();
  const scoreAfter = (index: number) =>
    SIDES.map((side) => summary.goals.slice(0, index + 1).filter(({ team }) => team === side).length).join('–');
  return (
    <section className={styles.goals}>
      <h3 className={text.caption}>Goals</h3>
      {summary.goals.length === 0 && <p className={text.note}>None. Both goalies will be unbearable.</p>}
      <ol aria-label="Goals">
        {summary.goals.map(({ clock, team, scorer, assists }, index) => (
          <li key={clock} style={tintOf(team)}>
            <span className={text.note}>{timeLeftAt(clock)}</span>
            <span className={text.figure}>{scoreAfter(index)}</span>
            <span>
              <b>{playerNameOf(summary, scorer)}</b> <span className={text.note}>{assistWords(summary, assists)}</span>
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Players({ side }: { side: Side }) {
  const { setup, summary } = match.current();
  const tintOf = useTeamTint();
  return (
    <table
      aria-label={`${nicknameOf(setup, side)} players`}
      className={styles.players}
      style={{ ...tintOf(side), gridArea: side }}
    >
      <thead className={text.caption}>
        <tr>
          <th>{nicknameOf(setup, side)}</th>
          <th>Goals</th>
          <th>Assists</th>
          <th>Shots</th>
        </tr>
      </thead>
      <tbody>
        {summary[side].players.map((player) => (
          <tr key={player.id} data-guest={isGuest(player)}>
            <th scope="row">
              <span className={text.note}>{player.number}</span> {player.name}
            </th>
            <Count count={player.goals} />
            <Count count={player.assists} />
            <Count count={player.shots} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Count({ count }: { count: number }) {
  return <td data-none={count === 0}>{count}</td>;
}
