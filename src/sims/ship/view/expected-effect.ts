// What a weapon or a drone can be expected to do, whatever it is up against. Prices and the veteran's purchases go by it.
import { memoised } from '../../../kernel/memo';
import { spendsMissile } from '../combat/charging';
import { hullTaken, ION_LOCK_STEPS, lockStepsOf } from '../combat/damage';
import { MEND_SECONDS_PER_BAR } from '../crew/repairs';
import type { DroneSpec, Payload, WeaponSpec } from '../schema';
import { BARS_PER_LAYER } from '../systems/shields';

/** Each figure is for one use, if every shot hits. */
export interface ExpectedEffect {
  /** Bolts, missiles, or rooms swept. */
  shots: number;
  /** Hull taken, with no shields in the way. */
  damage: number;
  /** Shield layers that it takes down for the rest of a volley. */
  layersStripped: number;
  /** Shield layers that it ignores: Infinity for a missile, a bomb or a boarding drone. */
  layersIgnored: number;
  /** Between uses, with the bars that it draws, once it has wound up. */
  seconds: number;
  /** Taken from the ship's stock. */
  missiles: number;
  /** All that it does, harm or help, counted in plain laser bolts. */
  worth: number;
}

/** In plain bolts. One of those takes a point of hull and breaks a bar. */
const WORTH = { hull: 0.5, bar: 0.5, lock: 0.35, layer: 0.5, fire: 0.4, breach: 0.4, crewPoint: 0.01, second: 0.06 };
const USUAL_EVASION = 25;
/** Of the time that a drone which waits for shots or drones has something to do. */
const BUSY_SHARE = 0.6;
/** How long a boarding drone lasts for each point of its health, with one of the crew fighting it. */
const BOARDER_SECONDS_PER_HEALTH = 0.15;

/** Remembered, because the veteran asks it of every rack that it could mount. */
export const expectedEffect: (spec: WeaponSpec | DroneSpec) => Readonly<ExpectedEffect> = memoised(workOutEffect);

function workOutEffect(spec: WeaponSpec | DroneSpec): ExpectedEffect {
  if (!('role' in spec)) {
    const kept = spec.windUp ? (spec.windUp.percent * spec.windUp.times) / 100 : 0;
    const seconds = (spec.charge * (1 - kept)) / spec.draw;
    return effectOf(spec, seconds, Number(spendsMissile(spec)));
  }
  const none = { shots: 0, damage: 0, layersStripped: 0, layersIgnored: 0, missiles: 0 };
  switch (spec.role) {
    case 'attack':
      return effectOf(spec.payload, spec.seconds, 0);
    case 'defence':
      return { ...none, seconds: spec.seconds, worth: (spec.hitPercent / 100) * spec.stops.length * 0.25 * BUSY_SHARE };
    case 'repair':
      return { ...none, seconds: MEND_SECONDS_PER_BAR / spec.handiness, worth: 1 };
    case 'boarding': {
      const stay = spec.health * BOARDER_SECONDS_PER_HEALTH;
      const perSecond = WORTH.bar / spec.secondsPerBar + spec.crewDamage * WORTH.crewPoint + WORTH.second;
      return { ...none, layersIgnored: Infinity, seconds: spec.seconds + stay, worth: stay * perSecond };
    }
    case 'hunter':
      return { ...none, seconds: spec.seconds, worth: (spec.hitPercent / 100) * spec.downSeconds * 0.2 * BUSY_SHARE };
    case 'shield':
      return { ...none, seconds: spec.seconds, worth: 2 };
    case 'hull':
      return { ...none, seconds: spec.seconds, worth: spec.patches * WORTH.hull };
  }
}

function effectOf(payload: Payload, seconds: number, missiles: number): ExpectedEffect {
  const { class: kind, shots, damage, strips = 0, chain = 0, tracking = 0 } = payload;
  const passesShields = kind === 'missile' || kind === 'bomb';
  const hull = hullTaken(payload, damage);
  const aim = 1 + Math.min(tracking, USUAL_EVASION) / (100 - USUAL_EVASION);
  const layers = kind === 'beam' ? Math.min(strips, shots) : kind === 'ion' ? (shots * damage) / BARS_PER_LAYER : shots;
  // A chain goes where it likes, so its later rooms count for half.
  const perShot = hull * WORTH.hull + roomWorth(payload) * (1 + chain / 2);
  return {
    shots,
    damage: shots * hull,
    layersStripped: passesShields ? 0 : layers,
    layersIgnored: passesShields ? Infinity : payload.pierce,
    worth: shots * perShot * aim + strips * WORTH.layer,
    seconds,
    missiles,
  };
}

function roomWorth(payload: Payload): number {
  const { damage, crewDamage, firePercent, breachPercent, stunSeconds = 0, clingSeconds = 0 } = payload;
  const isIon = payload.class === 'ion';
  const rolls = isIon ? 1 : Math.max(1, damage);
  const fire = (firePercent / 100) * (WORTH.fire + clingSeconds * WORTH.second);
  return (
    damage * (isIon ? (WORTH.lock * lockStepsOf(payload)) / ION_LOCK_STEPS : WORTH.bar) +
    rolls * (fire + (breachPercent / 100) * WORTH.breach) +
    crewDamage * WORTH.crewPoint +
    stunSeconds * WORTH.second
  );
}
