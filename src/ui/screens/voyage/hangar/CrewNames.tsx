import type { ShipSpec } from '../../../../sims/ship/schema';
import { Panel } from '../../../widgets/Panel';
import { Tooltip } from '../../../widgets/Tooltip';
import text from '../../../theme/text.module.css';
import { Face } from '../../../art/faces/Face';
import pickers from '../../../shell/setup/Picker.module.css';
import styles from './HangarScreen.module.css';
import { nameFrom, problemWithName, usePlans } from './plans';

export function CrewNames({ crew }: { crew: ShipSpec['crew'] }) {
  return (
    <Panel role="group" aria-label="Crew names" className={pickers.picker}>
      <h2 className={text.caption}>Name the crew</h2>
      <div className={styles.hands}>
        {crew.map((hand, place) => (
          <NameField key={hand.id} hand={hand} place={place} />
        ))}
      </div>
    </Panel>
  );
}

/** A name that is too long is left as typed, since cutting it short would break a composition. */
function NameField({ hand: { name, species }, place }: { hand: ShipSpec['crew'][number]; place: number }) {
  const typed = usePlans(({ names }) => names[place] ?? '');
  const problem = problemWithName(typed);
  const rename = (to: string) => usePlans.setState(({ names }) => ({ names: { ...names, [place]: to } }));
  return (
    <label className={styles.hand}>
      <Face body={species.body} skin={species.skin} seed={nameFrom(typed, name)} />
      <input
        ref={(input) => input?.setCustomValidity(problem ?? '')}
        aria-label={`Name of crew member ${place + 1}`}
        aria-invalid={problem !== null}
        className={styles.field}
        dir="auto"
        autoComplete="off"
        spellCheck={false}
        placeholder={name}
        value={typed}
        onChange={({ target }) => rename(target.value)}
      />
      {problem === null ? (
        <Tooltip title={species.name} body={species.description}>
          <small className={styles.trait}>
            <b>
              {species.name}
              <span>.</span>
            </b>{' '}
            <span>{species.description}</span>
          </small>
        </Tooltip>
      ) : (
        <small role="alert">{problem}</small>
      )}
    </label>
  );
}
