import { Face } from '../../../art/faces/Face';
import { actionAt } from '../../../input/bindings';
import { CommandButton } from '../CommandButton';
import { useInterlude } from '../connection';
import { Chips } from './Chips';
import styles from './Choice.module.css';
import { type SceneProps, SceneText } from './SceneText';

export function EventScene({ scene }: SceneProps<'story'>) {
  const crew = useInterlude()?.crew ?? [];
  return (
    <SceneText title={scene.title} text={scene.text}>
      {scene.choices.map(({ label, note, chips, who, isSpecial, refusal }, choice) => {
        const member = crew.find(({ sheet }) => sheet.id === who);
        return (
          <CommandButton
            key={choice}
            isChoice
            command={{ kind: 'choose', choice }}
            hint={actionAt('choice', choice)}
            aria-disabled={refusal !== null}
            data-special={isSpecial}
            className={styles.choice}
          >
            {member && <Face body={member.species.body} skin={member.species.skin} seed={member.sheet.name} />}
            <span className={styles.offer}>
              <span className={styles.label}>{label}</span> {note && <span className={styles.note}>{note}</span>}{' '}
            </span>
            {refusal === null ? <Chips chips={chips} /> : <span className={styles.refusal}>{refusal}</span>}
          </CommandButton>
        );
      })}
    </SceneText>
  );
}
