import { type Side, type Tactic, TACTICS } from '../../../../sims/hockey/schema';
import { useView } from '../../../../store/game/view';
import { OrderButton } from '../../../shell/game/OrderButton';
import text from '../../../theme/text.module.css';
import styles from './Coaching.module.css';
import { match, useMatch, useSetup } from '../connection';
import { nicknameOf, SIDES, TACTIC_NAMES } from '../names';
import { useTeamTint } from '../useTeamTint';

const TACTIC_HELP: Record<Tactic, string> = {
  press: 'Hunt the puck in their end. It wins more chances, and leaves more room behind.',
  balanced: 'One chases, and the rest hold their shape.',
  trap: 'Fall back, fill the middle, and wait for a mistake. It suits a lead.',
};

/** Either bench can be looked at, until the first order settles whose coach the player is. */
export function Coaching({ className }: { className?: string }) {
  const setup = useSetup();
  const coached = useMatch(({ summary }) => summary.coached);
  const [picked, setPicked] = useView('bench', match.usePlace(), SIDES, 'home');
  const team = coached ?? picked;
  const tactic = useMatch(({ summary }) => summary[team].tactic);
  const isPulled = useMatch(({ summary }) => summary[team].goaliePulled);
  const tintOf = useTeamTint();

  function pick(side: Side): null {
    setPicked(side);
    return null;
  }
  return (
    <div data-panel="coaching" role="group" aria-label="Coaching" className={`${styles.coaching} ${className}`}>
      <span className={text.caption}>Coach</span>
      {(coached ? [coached] : SIDES).map((side) => (
        <div key={side} className={styles.side} style={tintOf(side)}>
          <OrderButton
            name={`Coach the ${nicknameOf(setup, side)}`}
            help={
              setup.coached
                ? 'You backed them, so they will listen.'
                : 'Your first order ties you to that bench for the match. You can also just watch.'
            }
            pressed={side === team}

            give={() => pick(side)}
          >
            <span>{nicknameOf(setup, side)}</span>
          </OrderButton>
        </div>
      ))}
      <hr />
      {TACTICS.map((choice) => (
        <OrderButton
          key={choice}
          name={TACTIC_NAMES[choice]}
          help={TACTIC_HELP[choice]}
          action={choice}
          data-first={choice === tactic || undefined}
          pressed={choice === tactic}
          give={() => match.send({ kind: 'coach', team, tactic: choice })}
        >
          {TACTIC_NAMES[choice]}
        </OrderButton>
      ))}
      <hr />
      <OrderButton
        name="Pull goalie"
        help="Swaps the goalie for a sixth skater, and leaves the net empty. Press again to swap back."
        action="pullGoalie"
        pressed={isPulled}
        give={() => match.send({ kind: 'pull_goalie', team, pulled: !isPulled })}
      >
        Pull goalie
      </OrderButton>
    </div>
  );
}
