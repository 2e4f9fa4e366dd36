import { match, useMatch, useSetup } from '../connection';
import { nicknameOf, SIDES } from '../names';
import { useTeamTint } from '../useTeamTint';
import styles from './Call.module.css';

/** Whatever is changing each side's ratings, at its own end of the ice. */
export function FormTags() {
  const setup = useSetup();
  const tintOf = useTeamTint();
  // The summary is new in every frame, so this renders only when the words change.
  useMatch(({ summary }) => summary.form?.map(({ name }) => name).join());
  const { form = [] } = match.current().summary;
  return SIDES.map((side) => {
    const own = form.filter(({ team }) => team === side);
    return (
      own.length > 0 && (
        <ul
          key={side}
          aria-label={`${nicknameOf(setup, side)} form`}
          data-side={side}
          className={styles.form}
          style={tintOf(side)}
        >
          {own.map(({ name, effect }) => (
            <li key={name}>
              <b>{name}:</b> {effect}
            </li>
          ))}
        </ul>
      )
    );
  });
}
