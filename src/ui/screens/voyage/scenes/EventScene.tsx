import { actionAt } from '../../../input/bindings';
import text from '../../../theme/text.module.css';
import { CommandButton } from '../CommandButton';
import styles from './Scene.module.css';
import { type SceneProps, SceneText } from './SceneText';

export function EventScene({ scene }: SceneProps<'story'>) {
  return (
    <SceneText title={scene.title} text={scene.text}>
      {scene.choices.map(({ label, note, terms, isSpecial, refusal }, choice) => (
        <CommandButton
          key={choice}
          isChoice
          command={{ kind: 'choose', choice }}
          hint={actionAt('choice', choice)}
          aria-disabled={refusal !== null}
          data-special={isSpecial}
          className={styles.choice}
        >
          <span className={styles.offer}>
            <span className={styles.label}>{label}</span> {note && <span className={text.note}>{note}</span>}{' '}
            {(refusal !== null || terms.length > 0) && (
              <span className={styles.terms}>{refusal ?? terms.join(' · ')}</span>
            )}
          </span>
        </CommandButton>
      ))}
    </SceneText>
  );
}
