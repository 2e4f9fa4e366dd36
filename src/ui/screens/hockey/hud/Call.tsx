import { useRef } from 'react';
import type { CallView } from '../../../../sims/hockey/calls/view';
import type { AnswerId, CallId } from '../../../../sims/hockey/schema';
import { playSound } from '../../../audio/synth';
import { useActions } from '../../../input/actions';
import { actionAt } from '../../../input/bindings';
import { usePadFocus } from '../../../input/focus/free';
import { useBotAnswer } from '../../../shell/game/useBotAnswer';
import text from '../../../theme/text.module.css';
import { Button } from '../../../widgets/Button';
import { match, useMatch } from '../connection';
import styles from './Call.module.css';

const TITLES: Record<CallId, string> = {
  game_plan: 'The game plan',
  half_time: 'Half-time',
  late: 'Two minutes left',
};

/** The coaching call that the match is waiting on. */
export function Call() {
  const call = useMatch(({ summary }) => summary.call);
  useBotAnswer(Boolean(call));
  return call && <Question key={call.id} call={call} />;
}

function Question({ call: { id, report, answers } }: { call: CallView }) {
  const situation = id === 'game_plan' && report ? `Scout: ${report.text}` : scoreInWords();
  const keyed = answers.map((answer, index) => ({ ...answer, action: actionAt('choice', index) }));
  // Above the game's own layer, where the same keys set the tactic.
  useActions(Object.fromEntries(keyed.flatMap(({ action, id: own }) => (action ? [[action, () => say(own)]] : []))), {
    layer: 'aiming',
  });
  const panel = useRef<HTMLElement>(null);
  usePadFocus(panel);
  return (
    <section ref={panel} data-panel="call" aria-label="Coaching call" className={styles.call}>
      <header role="status">
        <h2 className={text.heading}>{TITLES[id]}</h2> <p>{situation}</p>
      </header>
      <div className={styles.answers}>
        {keyed.map((answer, index) => (
          <Button
            key={answer.id}
            hint={answer.action}
            data-first={index === 0 || undefined}
            className={styles.answer}
            onClick={() => say(answer.id)}
          >
            <span>
              <b>{answer.label}</b> <span>{answer.note}</span>{' '}
              {answer.effects.map((effect) => (
                <span key={effect} className={text.note}>
                  {effect}
                </span>
              ))}
            </span>
          </Button>
        ))}
      </div>
    </section>
  );
}

function say(answer: AnswerId): void {
  if (match.send({ kind: 'answer_call', answer }) === null) playSound('select');
}

function scoreInWords(): string {
  const { coached, home, away } = match.current().summary;
  const [ours, theirs] = coached === 'away' ? [away.goals, home.goals] : [home.goals, away.goals];
  return `You are ${ours > theirs ? 'ahead' : ours < theirs ? 'behind' : 'level'}, ${ours}–${theirs}.`;
}
