import { useState } from 'react';
import { CHARACTERS } from '../../../sims/ship/ai/styles';
import { PALETTE } from '../../theme/palette';
import { Button } from '../../widgets/Button';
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
  const picked = useContenders().enemy;
  const [shownTier, setShownTier] = useState(picked?.tier ?? 1);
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
      <div className={styles.enemies}>
        <div role="group" aria-label="Tier" className={styles.tiers}>
          {TIER_NAMES.map((tierName, index) => (
            <Button key={tierName} small pressed={index + 1 === shownTier} onClick={() => setShownTier(index + 1)}>
              {tierName}
            </Button>
          ))}
        </div>
        <div className={styles.tier}>
          {enemies
            .filter(({ tier, captain }) => tier === shownTier && !captain)
            .map(({ id, name, temperament, look }) => (
              <Choice
                key={id}
                group="enemy"
                name={name}
                note={CHARACTERS[temperament].name}
                colour={look.accent}
                isPicked={id === picked?.id}
                onPick={() => usePicks.setState({ enemy: id })}
              />
            ))}
        </div>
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
