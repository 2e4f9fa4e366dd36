import { stepsIn } from '../../../kernel/contract';
import { sumOf } from '../../../kernel/lists';
import { rollStat } from '../modifiers/roll';
import type { Combatant, Gun, Ruling } from '../state/combatant';
import { findRoom, noSuchRoom } from '../state/deck';
import type { CommandOf, ShipContext } from '../schema';
import { BOLT_GAP_STEPS, flightStepsOf, launch } from './shots';
import {
  chargeWeapons,
  inLandingOrder,
  isFull,
  liveGuns,
  shotsLoaded,
  spendCharge,
  spendsMissile,
  unbrokenBars,
  waitsWhenFull,
} from './charging';

const NO_AIMING = 'In this duel the weapons fire by themselves.';
/** Shots closer together than this are heard as one volley. */
const SAME_VOLLEY_STEPS = stepsIn(2);

export function runWeapons(combatant: Combatant, context: ShipContext): void {
  const live = liveGuns(combatant);
  chargeWeapons(combatant, live, context);
  for (const gun of live) if (isFull(gun) && !waitsWhenFull(gun)) fire(combatant, gun, 0, context);
}

export function orderWeapon(combatant: Combatant, command: CommandOf<'target' | 'hold' | 'arm'>): Ruling {
  const { guns, foe } = combatant;
  const gun = guns[command.slot];
  if (!combatant.rules.aiming) return NO_AIMING;
  if (!gun) return `There is no weapon in slot ${command.slot}.`;
  switch (command.kind) {
    case 'hold':
      return () => Object.assign(gun.state, { hold: command.hold });
    case 'target': {
      const room = command.room === null ? null : findRoom(foe.deck, command.room);
      if (room === undefined) return noSuchRoom(foe, command.room ?? '');
      const farEnd = command.to === undefined ? null : findRoom(foe.deck, command.to);
      if (farEnd === undefined) return noSuchRoom(foe, command.to ?? '');
      if (farEnd && gun.spec.class !== 'beam') return `${gun.spec.name} is not a beam, so it has no far end.`;
      return () => {
        gun.state.target = room?.index ?? null;
        if (room && farEnd && farEnd !== room) gun.state.farEnd = farEnd.index;
        else if (gun.state.farEnd !== undefined) delete gun.state.farEnd;
      };
    }
    case 'arm': {
      const { name, draw } = gun.spec;
      const others = liveGuns(combatant).filter((other) => other !== gun);
      const free = unbrokenBars(combatant) - sumOf(others, ({ spec }) => spec.draw);
      if (command.armed && draw > free && !combatant.spec.gunRooms)
        return `${name} draws ${draw}, and Weapons has ${free} left. Disarm another, or mend it.`;
      return () => Object.assign(gun.state, { armed: command.armed });
    }
  }
}

/** Fires all that is loaded, slow shots first, so that all land together and a beam finds the shields down. */
export function orderVolley(combatant: Combatant): Ruling {
  if (!combatant.rules.aiming) return NO_AIMING;
  const full = liveGuns(combatant).filter((gun) => loadOf(gun) > 0);
  const aimed = full.filter(({ state }) => state.target !== null);
  if (aimed.length === 0)
    return full.length > 0 ? 'Aim a charged weapon at a room first.' : 'No weapon is charged yet.';

  const landing = Math.max(...aimed.map(({ spec }) => flightStepsOf(combatant, spec)));
  const bolts = aimed.filter(({ spec }) => spec.class !== 'beam');
  const trail = Math.max(0, ...bolts.map((gun) => (loadOf(gun) - 1) * BOLT_GAP_STEPS));
  return (context) => {
    for (const gun of inLandingOrder(aimed))
      fire(
        combatant,
        gun,
        landing - flightStepsOf(combatant, gun.spec) + (gun.spec.class === 'beam' ? trail : 0),
        context,
      );
  };
}

function loadOf({ spec, state, fullCharge }: Gun): number {
  return shotsLoaded(spec, state.charge / fullCharge);
}

function fire(combatant: Combatant, gun: Gun, delaySteps: number, context: ShipContext): void {
  const { slot, spec, state } = gun;
  const { ship, fight, side, foe } = combatant;
  if (state.target === null) return;
  if (spendsMissile(spec)) {
    // Two launchers can fill in the same step with one missile between them.
    if (ship.missiles === 0) return;
    if (!rollStat(combatant, 'missile_saver', context)) ship.missiles -= 1;
  }
  const shots = loadOf(gun);
  spendCharge(gun, shots);
  if (fight.steps - ship.firedAt > SAME_VOLLEY_STEPS) {
    ship.firingGap = fight.steps - ship.firedAt;
    ship.firedAt = fight.steps;
  }
  launch(foe, { side, mount: 'weapon', slot }, state.target, delaySteps, context, { shots, farEnd: state.farEnd });
}
