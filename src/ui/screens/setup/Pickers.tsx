import { CHARACTERS } from '../../../sims/ship/ai/styles';
import { PALETTE } from '../../theme/palette';
import { Panel } from '../../widgets/Panel';
import text from '../../theme/text.module.css';
import { useShipContent } from '../../shell/packs/useShipContent';
import { Choice } from '../../shell/setup/Choice';
import { HAZARD_COLOURS } from '../../shell/setup/paint-backdrop';
import { Picker } from '../../shell/setup/Picker';
import styles from '../../shell/setup/Picker.module.css';
import { useContenders, usePicks } from './picks';
import { TIER_NAMES } from '../../shell/setup/ship-words';
import { ShipPicker } from './ShipPicker';
import { TraitPicker } from './TraitPicker';

export function OwnShipPicker() {
  const picked = useContenders().ship.id;
  return <ShipPicker ships={useShipContent().ships} picked={picked} onPick={(ship) => usePicks.setState({ ship })} />;
}

export function EnemyPicker() {
  const picked = useContenders().enemy?.id ?? null;
  const { enemies } = useShipContent();
  return (
    <Panel role="radiogroup" aria-label="Enemy" className={styles.picker}>
      <div className={styles.head}>
        <h2 className={text.caption}>Enemy</h2>
        <TraitPicker />
        <Choice
          group="enemy"
          name="Random"
          colour={PALETTE.theirs}
          isPicked={picked === null}
          onPick={() => usePicks.setState({ enemy: null })}
        />
      </div>
      <div className={styles.tiers}>
        {TIER_NAMES.map((tierName, index) => (
          <div key={tierName} role="group" aria-label={tierName} className={styles.tier}>
            <h3 className={styles.tierName}>
              {index + 1} · {tierName}
            </h3>
            {enemies
              .filter(({ tier, captain }) => tier === index + 1 && !captain)
              .map(({ id, name, temperament, look }) => (
                <Choice
                  key={id}
                  group="enemy"
                  name={name}
                  note={CHARACTERS[temperament].name}
                  colour={look.accent}
                  isPicked={id === picked}
                  onPick={() => usePicks.setState({ enemy: id })}
                />
              ))}
          </div>
        ))}
      </div>
    </Panel>
  );
}

export function HazardPicker() {
  const picked = useContenders().hazard.id;
  const { hazards } = useShipContent();
  return (
    <Picker title="Hazard">
      {hazards.map(({ id, name, look }) => (
        <Choice
          key={id}
          group="hazard"
          name={name}
          colour={HAZARD_COLOURS[look]}
          isPicked={id === picked}
          onPick={() => usePicks.setState({ hazard: id })}
        />
      ))}
    </Picker>
  );
}
