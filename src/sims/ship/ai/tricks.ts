import { stepsIn } from '../../../kernel/contract';
import type { ShipCommand } from '../schema';
import type { FightView } from '../view/summary';
import { awayParty, isReady, openTargets, stepsToImpact, systemOf, workingWeapons } from './reading';
import type { Style } from './styles';

const CLOAK_LEAD_STEPS = stepsIn(1);
const HACK_LEAD_STEPS = stepsIn(1.5);
const FIT_TO_BOARD = 0.7;
const RECALL_BELOW = 0.4;

export function planCloak(view: FightView): ShipCommand[] {
  return isReady(view.own, 'cloak') && stepsToImpact(view) <= CLOAK_LEAD_STEPS ? [{ kind: 'cloak' }] : [];
}

/** Takes the shields down for the next volley; against a ship with none, drains its weapons. */
export function planHack(view: FightView): ShipCommand[] {
  const { own, foe } = view;
  const isVolleyNear = workingWeapons(view).length === 0 || (own.stepsToFire ?? Infinity) <= HACK_LEAD_STEPS;
  if (!isReady(own, 'hacking') || foe.cloaked || !isVolleyNear) return [];
  return [{ kind: 'hack', system: foe.shields > 0 ? 'shields' : 'weapons' }];
}

/** The boarding party is whoever has the Teleporter as their station. */
export function planBoarding(view: FightView, style: Style): ShipCommand[] {
  const { own, foe } = view;
  if (!systemOf(own, 'teleporter')) return [];
  const away = awayParty(view);
  const [target] = openTargets(view, style.targets);
  const isTooLate = style.isLeaving || view.stepsToFlee !== null || foe.hull <= own.volley.damage * 2;
  const canTeleport = isReady(own, 'teleporter') && !foe.cloaked;

  if (away.length > 0) {
    const isHurt = away.some(({ health, maxHealth }) => health < maxHealth * RECALL_BELOW);
    if (canTeleport && (isHurt || isTooLate)) return [{ kind: 'recall_boarders' }];
    // One at a time, so that the second is never sent to a room that the first has filled.
    const idler = away.find(({ task }) => task === 'idle');
    const room = openTargets(view, style.targets).find((id) => !away.some(({ destination }) => destination === id));
    return idler && room ? [{ kind: 'move_crew', crew: idler.id, room }] : [];
  }
  const party = own.crew.filter(({ station }) => station === 'teleporter');
  const isFit = party.every(
    ({ room, route, health, maxHealth }) =>
      room === 'teleporter' && route.length === 0 && health >= maxHealth * FIT_TO_BOARD,
  );
  const leavesSomeone = party.length > 0 && party.length < own.crew.length;
  return canTeleport && target && isFit && leavesSomeone && !isTooLate ? [{ kind: 'teleport', room: target }] : [];
}
