import { Eye, FastForward, Square, SquareCheck } from 'lucide-react';
import { useRef, useState } from 'react';
import { counted } from '../../../kernel/words';
import { ratingText } from '../../../sims/derelict/reasons';
import { Button } from '../../widgets/Button';
import text from '../../theme/text.module.css';
import { Tooltip } from '../../widgets/Tooltip';
import { useBeat } from '../../shell/game/useBeat';
import { useActions } from '../../input/actions';
import { useGoHint, usePadFocus } from '../../input/focus/free';
import { useDerelict } from './connection';
import styles from './hud/Console.module.css';
import { Rating } from './hud/Rating';
import { RecallButton } from './hud/RecallButton';
import { Speech } from './hud/Speech';
import type { FightChoice, FightWay } from './useFightChoice';
import type { Journal } from './useJournal';

/** At 1×. A kept answer waits for the team to walk in, and for the ratings to be read. */
const BEFORE_KEPT_ANSWER_MS = 2000;

export function FightPrompt({ choice, journal }: { choice: FightChoice; journal: Journal }) {
  const { fights, fight, rooms, isRecalled } = useDerelict(({ summary }) => summary);
  const [keeps, setKeeps] = useState(false);
  const hint = useGoHint('endRound');
  const answers = useRef<HTMLDivElement>(null);
  usePadFocus(answers);
  const { kept } = choice;
  function answer(way: FightWay): void {
    if (keeps) choice.keep(way);
    choice.take(way);
  }
  useBeat(kept, BEFORE_KEPT_ANSWER_MS, () => kept && choice.take(kept));
  useActions({ endRound: () => answer(kept ?? 'lead') });

  const record = fights.at(-1);
  if (!record || !fight) return null;
  const { perceived, actual } = record;
  const start = journal.map(({ event }) => event).findLast((event) => event.kind === 'battle_started');
  // As they were met, like the ratings: a link or a save can open in the middle of the fight.
  const foes = rooms.find(({ id }) => id === record.room)?.monsters?.length ?? 0;
  const verdict = isRecalled
    ? 'Recalled. We will make for the door.'
    : start?.fleeing
      ? 'Far worse than it looked. We are running for the door!'
      : ratingText(actual) === ratingText(perceived)
        ? 'Just as it looked.'
        : 'More than we could see from the door.';
  const look = (way: FightWay) => (way === (kept ?? 'lead') ? ({ variant: 'go', hint } as const) : {});
  return (
    <>
      <Speech>
        Contact! {counted(foes, 'hostile')} in the {fight.name}. {verdict}
        {fight.objective && (
          <small>
            <em>{fight.objective.goal}</em> One try, and {counted(fight.objective.roundsLeft, 'round')} for it.
          </small>
        )}
      </Speech>
      <div ref={answers} className={styles.row}>
        <p className={styles.ratings}>
          <span className={text.caption}>Seen</span> <Rating value={perceived} />{' '}
          <span className={text.caption}>Really</span> <Rating value={actual} />
        </p>
        {!kept && (
          <Tooltip title="Every time" body="Keeps your next answer for later fights.">
            <Button small pressed={keeps} onClick={() => setKeeps(!keeps)}>
              {keeps ? <SquareCheck size={16} /> : <Square size={16} />} Every time
            </Button>
          </Tooltip>
        )}
        <RecallButton />
        <Tooltip title="Settle" body="Plays the whole fight at once, on the team’s own judgement.">
          <Button {...look('settle')} onClick={() => answer('settle')}>
            <FastForward size={16} /> Settle
          </Button>
        </Tooltip>
        <Tooltip title="Watch" body="The fight plays itself. You can step in at any time.">
          <Button {...look('watch')} onClick={() => answer('watch')}>
            <Eye size={16} /> Watch
          </Button>
        </Tooltip>
        <Tooltip title="Lead" body="You give the orders, round by round.">
          <Button {...look('lead')} onClick={() => answer('lead')}>
            Lead
          </Button>
        </Tooltip>
      </div>
    </>
  );
}
