import { Lock } from 'lucide-react';
import { DIFFICULTY_LEVELS } from '../../../../content/voyage-content';
import type { DifficultyId } from '../../../../sims/voyage/schema';
import { PALETTE } from '../../../theme/palette';
import { Panel } from '../../../widgets/Panel';
import text from '../../../theme/text.module.css';
import { Choice } from '../../../shell/setup/Choice';
import { Picker } from '../../../shell/setup/Picker';
import { specialityOf } from '../../../shell/setup/ship-words';
import { ShipPortrait } from '../../setup/ShipPortrait';
import styles from './HangarScreen.module.css';
import { useDifficulty, useHangar, useOpen, usePlans, useRank } from './plans';
import { RankPicker } from './RankPicker';

const DIFFICULTY_COLOURS: Record<DifficultyId, string> = {
  easy: PALETTE.power,
  normal: PALETTE.ours,
  hard: PALETTE.harm,
};

const LONG_NAME = 18;

export function OwnShipPicker() {
  const { ships, picked } = useHangar();
  const { lockOn } = useOpen();
  return (
    <Picker title="Your ship" className={styles.ships}>
      {ships.map((ship) => (
        <Choice
          key={ship.id}
          group="ship"
          name={ship.name}
          note={lockOn(ship.id) ? 'Locked' : specialityOf(ship)}
          picture={
            <span
              data-locked={lockOn(ship.id) !== undefined}
              data-long={ship.name.length > LONG_NAME}
              className={styles.thumb}
            >
              <ShipPortrait ship={ship} />
              {lockOn(ship.id) && <Lock size={14} />}
            </span>
          }
          colour={lockOn(ship.id) ? PALETTE.dim : ship.look.accent}
          isPicked={ship.id === picked.id}
          onPick={() => usePlans.setState({ ship: ship.id })}
        />
      ))}
    </Picker>
  );
}

export function DifficultyPicker() {
  const picked = useDifficulty();
  const rank = useRank();
  return (
    <Picker title="Difficulty" className={styles.difficulties}>
      {DIFFICULTY_LEVELS.map(({ id, name, description }) => (
        <Choice
          key={id}
          group="difficulty"
          name={name}
          note={description}
          colour={DIFFICULTY_COLOURS[id]}
          isPicked={id === picked && rank === 0}
          onPick={() => usePlans.setState({ difficulty: id, rank: 0 })}
        />
      ))}
      <RankPicker />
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
