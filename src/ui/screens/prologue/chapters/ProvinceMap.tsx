import { Swords } from 'lucide-react';
import { range } from '../../../../kernel/lists';
import { Button } from '../../../widgets/Button';
import type { Point } from '../../../render/geometry';
import { Picture } from '../../../render/Picture';
import { prologue } from '../connection';
import { SpeakerPortrait } from '../../../art/faces/SpeakerPortrait';
import { InPlay } from '../../../shell/game/InPlay';
import { Chapter } from './Chapter';
import chapter from './Chapter.module.css';
import { INVADERS_HOME, ONMAA, paintProvinces, placeOf, PROVINCES } from './map-art';
import styles from './ProvinceMap.module.css';
import { Roster } from './Roster';

const NAMES: Record<number, string> = { [ONMAA]: 'Onmaa', [INVADERS_HOME]: "Tarn's camp" };
const COLUMN_LENGTH = 4;
const SECONDS_APART = 1.5;

export function ProvinceMap() {
  return (
    <Chapter title="The march on Onmaa" scene={<Provinces />}>
      <p className={chapter.prose}>
        Onmaa forgot the stars, and went back to pike and bow. Now an army has left province {INVADERS_HOME} for the
        ship under its citadel.
      </p>
      <Roster title="Marching against you" side="enemy" />
      <InPlay>
        <div className={chapter.actions}>
          <Button variant="go" data-cue="fight" onClick={() => prologue.send({ kind: 'begin' })}>
            <Swords size={18} /> Fight
          </Button>
          <Button onClick={() => prologue.send({ kind: 'skip_battle' })}>Skip the battle</Button>
        </div>
      </InPlay>
    </Chapter>
  );
}

function Provinces() {
  return (
    <div
      role="img"
      aria-label={`An army marches from province ${INVADERS_HOME} to province ${ONMAA}, Onmaa`}
      className={styles.map}
    >
      <Picture paint={paintProvinces} />
      {PROVINCES.map((province) => (
        <span
          key={province}
          className={styles.label}
          data-named={province in NAMES}
          style={positionAt(placeOf(province, [0, 0.68]))}
        >
          {province} {NAMES[province]}
        </span>
      ))}
      {range(COLUMN_LENGTH).map((index) => (
        <div key={index} className={styles.march} style={{ animationDelay: `${-index * SECONDS_APART}s` }}>
          <span className={styles.marcher} style={positionAt(placeOf(ONMAA, [1.6, 0.2]))} />
        </div>
      ))}
      <span className={styles.villain} style={positionAt(placeOf(INVADERS_HOME, [0, -1.5]))}>
        <SpeakerPortrait hero="ikhaan_tarn" />
      </span>
    </div>
  );
}

function positionAt({ x, y }: Point) {
  return { left: `${x * 100}%`, top: `${y * 100}%` };
}
