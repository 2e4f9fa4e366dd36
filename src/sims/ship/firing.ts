import { stepsIn } from '../../kernel/contract';
import { itemAt, sumOf } from '../../kernel/lists';
import { augmentWorks } from './augments';
import { type Bridge, noSuchRoom, type Ruling } from './bridge';
import { findRoom } from './deck';
import { type CommandOf, type ShipContext, WEAPON_CLASSES } from './schema';
import { BOLT_GAP_STEPS, flightStepsOf, launch } from './shots';
import { chargeWeapons, isFull, liveSlots, spendsMissile, unbrokenBars, waitsWhenFull } from './weapons';

const NO_AIMING = 'In this duel the weapons fire by themselves.';
/** Shots closer together than this are heard as one volley. */
const SAME_VOLLEY_STEPS = stepsIn(2);

export function runWeapons(bridge: Bridge, context: ShipContext): void {
  const live = liveSlots(bridge);
  chargeWeapons(bridge, live, context);
  for (const slot of live) if (isFull(bridge, slot) && !waitsWhenFull(bridge, slot)) fire(bridge, slot, 0, context);
}

export function orderWeapon(bridge: Bridge, command: CommandOf<'target' | 'hold' | 'arm'>): Ruling {
  const { ship, spec, foe } = bridge;
  const weapon = ship.weapons[command.slot];
  if (!bridge.rules.aiming) return NO_AIMING;
  if (!weapon) return `There is no weapon in slot ${command.slot}.`;
  switch (command.kind) {
    case 'hold':
      return () => Object.assign(weapon, { hold: command.hold });
    case 'target': {
      const room = command.room === null ? null : findRoom(foe.deck, command.room);
      if (room === undefined) return noSuchRoom(foe, command.room ?? '');
      return () => Object.assign(weapon, { target: room?.index ?? null });
    }
    case 'arm': {
      const { name, draw } = itemAt(spec.weapons, command.slot);
      const others = liveSlots(bridge).filter((slot) => slot !== command.slot);
      const free = unbrokenBars(bridge) - sumOf(others, (slot) => itemAt(spec.weapons, slot).draw);
      if (command.armed && draw > free)
        return `${name} draws ${draw}, and Weapons has ${free} left. Disarm another, or mend it.`;
      return () => Object.assign(weapon, { armed: command.armed });
    }
  }
}

/** Fires every full weapon, slow shots first, so that all land together and a beam finds the shields down. */
export function orderVolley(bridge: Bridge): Ruling {
  if (!bridge.rules.aiming) return NO_AIMING;
  const full = liveSlots(bridge).filter((slot) => isFull(bridge, slot));
  const aimed = full.filter((slot) => itemAt(bridge.ship.weapons, slot).target !== null);
  if (aimed.length === 0)
    return full.length > 0 ? 'Aim a charged weapon at a room first.' : 'No weapon is charged yet.';

  const specOf = (slot: number) => itemAt(bridge.spec.weapons, slot);
  const rankOf = (slot: number) => WEAPON_CLASSES.indexOf(specOf(slot).class);
  const landing = Math.max(...aimed.map((slot) => flightStepsOf(bridge, specOf(slot))));
  const bolts = aimed.map(specOf).filter((spec) => spec.class !== 'beam');
  const trail = Math.max(0, ...bolts.map(({ shots }) => (shots - 1) * BOLT_GAP_STEPS));
  return (context) => {
    for (const slot of aimed.toSorted((a, b) => rankOf(a) - rankOf(b))) {
      const spec = specOf(slot);
      fire(bridge, slot, landing - flightStepsOf(bridge, spec) + (spec.class === 'beam' ? trail : 0), context);
    }
  };
}

function fire(bridge: Bridge, slot: number, delaySteps: number, context: ShipContext): void {
  const { ship, spec, fight, side, foe } = bridge;
  const weapon = itemAt(ship.weapons, slot);
  if (weapon.target === null) return;
  if (spendsMissile(itemAt(spec.weapons, slot))) {
    // Two launchers can fill in the same step with one missile between them.
    if (ship.missiles === 0) return;
    if (!augmentWorks(bridge, 'missile_saver', context)) ship.missiles -= 1;
  }
  weapon.charge = 0;
  if (fight.steps - ship.firedAt > SAME_VOLLEY_STEPS) {
    ship.firingGap = fight.steps - ship.firedAt;
    ship.firedAt = fight.steps;
  }
  launch(foe, { side, mount: 'weapon', slot }, weapon.target, delaySteps, context);
}
