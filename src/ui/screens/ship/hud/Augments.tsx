import { useEffect, useState } from 'react';
import type { AugmentSpec, ShipEvent } from '../../../../sims/ship/schema';
import { WarePicture } from '../../../art/wares/WarePicture';
import { beeps } from '../../../audio/sounds';
import { playVoices } from '../../../audio/synth';
import { useFight, useFightEvents } from '../connection';
import styles from './Augments.module.css';

const CHIME = beeps('sine', [1568, 2093], 0.05, 0.08);

/** Their rules are in the hull panel's tooltip. */
export default function Augments() {
  const augments = useFight(({ setup }) => setup.player.augments);
  return (
    <ul aria-label="Augments" className={styles.augments}>
      {augments?.map((augment, index) => (
        <Augment key={index} augment={augment} />
      ))}
    </ul>
  );
}

/** It is lit while its condition holds, and glints each time that it acts. */
function Augment({ augment }: { augment: AugmentSpec }) {
  const isOn = useFight(({ summary }) => summary.augmentsOn?.includes(augment.id) ?? false);
  const [acts, setActs] = useState(0);
  useFightEvents(({ event }) => {
    if (!isWorkOf(augment, event)) return;
    setActs((count) => count + 1);
    // A shot has its own sound.
    if (event.kind === 'augment_worked') playVoices(CHIME);
  });
  useEffect(() => {
    if (isOn) playVoices(CHIME);
  }, [isOn]);
  return (
    <li data-on={isOn} className={styles.augment}>
      {acts > 0 && <b key={acts} />}
      <i>
        <WarePicture ware={{ kind: 'augment', spec: augment }} />
      </i>
      <span>{augment.name}</span>
    </li>
  );
}

function isWorkOf({ id, modifiers, tunings = [] }: AugmentSpec, event: ShipEvent): boolean {
  if (event.kind === 'shot_fired' && event.side === 'enemy')
    return tunings.some(({ of }) => of === (event.mount === 'weapon' ? event.class : event.mount));
  if (event.kind !== 'augment_worked' || event.side !== 'player') return false;
  return event.effect === 'reaction' ? event.augment === id : modifiers.some(({ stat }) => stat === event.effect);
}
