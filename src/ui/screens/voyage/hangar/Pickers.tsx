import { DIFFICULTY_LEVELS } from '../../../../content/voyage-content';
import type { DifficultyId } from '../../../../sims/voyage/schema';
import { PALETTE } from '../../../theme/palette';
import { Panel } from '../../../widgets/Panel';
import text from '../../../theme/text.module.css';
import { Choice } from '../../../shell/setup/Choice';
import { Picker } from '../../../shell/setup/Picker';
import { ShipPicker } from '../../setup/ShipPicker';
import { ShipPortrait } from '../../setup/ShipPortrait';
import styles from './HangarScreen.module.css';
import { useDifficulty, useHangar, usePlans } from './plans';

const DIFFICULTY_COLOURS: Record<DifficultyId, string> = {
  easy: PALETTE.power,
  normal: PALETTE.ours,
  hard: PALETTE.harm,
};

export function OwnShipPicker() {
  const { ships, picked } = useHangar();
  const onPick = (ship: string) => usePlans.setState({ ship });
  return (
    <ShipPicker ships={ships} picked={picked.id} onPick={onPick} pictureOf={(ship) => <ShipPortrait ship={ship} />} />
  );
}

export function DifficultyPicker() {
  const picked = useDifficulty();
  return (
    <Picker title="Difficulty" className={styles.difficulties}>
      {DIFFICULTY_LEVELS.map(({ id, name, description }) => (
        <Choice
          key={id}
          group="difficulty"
          name={name}
          note={description}
          colour={DIFFICULTY_COLOURS[id]}
          isPicked={id === picked}
          onPick={() => usePlans.setState({ difficulty: id })}
        />
      ))}
    </Picker>
  );
}

export function SeedField() {
  const seed = usePlans((plans) => plans.seed);
  return (
    <Panel className={styles.seed}>
      <label>
        <span className={text.caption}>Seed</span>
        <input
          className={styles.field}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          placeholder="A fresh one"
          value={seed}
          onChange={({ target }) => usePlans.setState({ seed: target.value })}
        />
      </label>
      <p className={text.note}>The same seed gives the same map.</p>
    </Panel>
  );
}
