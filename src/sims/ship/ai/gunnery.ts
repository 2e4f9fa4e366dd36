import { stepsIn } from '../../../kernel/contract';
import { sumOf } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { shotsLoaded, spendsMissile } from '../combat/charging';
import type { ShipCommand } from '../schema';
import type { FightView, OwnShipSummary, OwnWeaponSummary, ShipSummary, WeaponSummary } from '../view/summary';
import { layersAgainst } from '../systems/shields';
import { awayParty, openTargets, systemOf, workingWeapons } from './reading';
import type { Style, Aim } from './styles';
import { hullTaken } from '../combat/damage';
import { sparesPrize } from './boarding-party';

export const AMBUSH_PATIENCE_STEPS = stepsIn(22);
const LOW_EVASION_PERCENT = 10;
/** How often an enemy gunner picks a favourite system rather than any room. */
const DELIBERATE_PERCENT = 55;
/** A weapon this empty has just fired, and may be aimed afresh. */
const JUST_FIRED_CHARGE = 0.1;

/** All that a captain looks at in deciding when to fire. */
export interface GunneryView {
  own: Pick<OwnShipSummary, 'side' | 'systems' | 'drones' | 'crew' | 'volley'>;
  foe: ShipSummary;
}

export function planGunnery(view: FightView, style: Style, aim: Aim): ShipCommand[] {
  if (!view.rules.aiming) return [];
  const commands: ShipCommand[] = [];
  const isWaiting = mustWait(view);
  const isSparing = !view.foe.cloaked && sparesPrize(view, style);
  const isHeld = (weapon: OwnWeaponSummary) =>
    isSparing ? hullTaken(weapon, weapon.damage) > 0 : isWaiting || holdsForVolley(view, style, weapon);
  view.own.weapons.forEach((weapon, slot) => {
    const room = aim(view, weapon);
    if (room !== undefined && room !== weapon.target) commands.push({ kind: 'target', slot, room });
    if (isHeld(weapon) !== weapon.hold) commands.push({ kind: 'hold', slot, hold: !weapon.hold });
  });
  const held = workingWeapons(view).filter(isHeld);
  const isReady = held.length > 0 && held.every((weapon) => weapon.status === 'full' || isFullEnough(view, weapon));
  if (isReady && !isWaiting && !isSparing && releasesVolley(view, style, view.steps)) commands.push({ kind: 'volley' });
  return commands;
}

/** The veteran does not keep other weapons waiting for the last shot of one that loads singly. */
function isFullEnough(view: FightView, weapon: OwnWeaponSummary): boolean {
  if (!weapon.loadsSingly || view.own.side === 'enemy' || spendsMissile(weapon)) return false;
  const isAwaited = workingWeapons(view).some(({ status, hold }) => hold && status === 'full');
  return isAwaited && shotsLoaded(weapon, weapon.charge) >= weapon.shots - 1;
}

/** A refitted ship may mount more than Weapons can run. A spare is armed once there are bars for it. */
export function planArming(view: FightView): ShipCommand[] {
  const { own, rules } = view;
  const system = systemOf(own, 'weapons');
  if (!system || !rules.aiming) return [];
  const drawn = sumOf(own.weapons, ({ status, draw }) => (status === 'disarmed' || status === 'empty' ? 0 : draw));
  const free = system.bars - system.broken - drawn;
  const slot = own.weapons.findIndex(({ status, draw }) => status === 'disarmed' && draw <= free);
  return slot < 0 ? [] : [{ kind: 'arm', slot, armed: true }];
}

/** Whether an enemy gunner will leave it aimed where it is until it has fired. */
export function isAimSettled({ target, charge, status, windUp, windUps = 0 }: WeaponSummary): boolean {
  const kept = (windUps * (windUp?.percent ?? 0)) / 100;
  return target !== null && (status !== 'charging' || (charge ?? 0) > kept + JUST_FIRED_CHARGE);
}

/** An enemy gunner has favourites, but is not perfect. */
export function aimRoughly(style: Style, random: Random): Aim {
  return (view, weapon) => {
    if (isAimSettled(weapon)) return undefined;
    const favourites = openTargets(view, style.targets).slice(0, style.targets.length);
    return favourites.length > 0 && random.chance(DELIBERATE_PERCENT)
      ? random.pick(favourites)
      : random.pick(view.foe.rooms).id;
  };
}

/** Ions fire freely, because each lock must be renewed before it wears off. */
export function holdsForVolley({ foe }: GunneryView, { fire }: Style, weapon: WeaponSummary): boolean {
  if (fire === 'at_will' || weapon.class === 'ion') return false;
  if (fire === 'ambush' || foe.side === 'player') return true;
  if (layersAgainst(weapon, Infinity) === 0) return false;
  return foe.shields > 0 || foe.maxShields !== 0;
}

/** Whether a volley that is ready at that step is fired. An ambush waits for a lowered guard. */
export function releasesVolley({ own, foe }: GunneryView, { fire }: Style, steps: number): boolean {
  if (fire !== 'ambush') return true;
  const isOutOfPatience = steps % AMBUSH_PATIENCE_STEPS < stepsIn(1) && own.volley.through > 0;
  return foe.shields === 0 || foe.evasion <= LOW_EVASION_PERCENT || isOutOfPatience;
}

export function mustWait(view: GunneryView): boolean {
  return view.foe.cloaked || wouldKillBoarders(view);
}

function wouldKillBoarders(view: GunneryView): boolean {
  const { own, foe } = view;
  const canRecall = own.systems.some(({ id, bars, broken }) => id === 'teleporter' && broken < bars);
  return canRecall && awayParty(view).length > 0 && foe.hull <= own.volley.damage + 1;
}
