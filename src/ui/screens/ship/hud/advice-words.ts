// The one thing most worth knowing now, for someone who has not played before.
import { canBurst, isStoring, systemOf } from '../../../../sims/ship/view/preview';
import type { ShipSetup } from '../../../../sims/ship/schema';
import type { CrewSummary, FightSummary, OwnShipSummary } from '../../../../sims/ship/view/summary';
import { needsPower, SYSTEMS } from '../../../../sims/ship/systems/list';
import { keyName } from '../../../input/bindings';
import { livingMember } from './crew/crew-words';
import { roomName } from '../room-name';
import type { Selection } from '../selection';

export const LOW_AIR_PERCENT = 40;

/** How to finish the order that has been picked up. Null for crew who have had theirs, or have fallen. */
export function promptFor(selection: Selection, summary: FightSummary): string | null {
  if (selection.kind === 'weapons' && selection.from)
    return `Aimed along the best line. Click a far end to redraw it, or ${keyName('cancel')} keeps it.`;
  const click = nextClick(selection, summary);
  return click && `${click} ${keyName('cancel')} cancels.`;
}

/** The worst trouble that nobody is seeing to. They are looked for worst first. */
export function warningFor({ player, enemy, rules }: FightSummary, setup: ShipSetup): string | null {
  if (!rules.crewWork) return null;
  const named = (room: string) => roomName(setup.player, room);
  const home = player.crew.filter(({ aboard, controlled }) => aboard === 'player' && !controlled);
  const isTended = (room: string) => home.some(({ destination }) => destination === room);

  const failing = player.clones.find(({ stepsToLoss }) => stepsToLoss);
  if (failing) return `${failing.name}'s clone is failing. ${cloneAdvice(player)}`;
  const choking = home.find(({ suffocating }) => suffocating);
  if (choking)
    return `${choking.name} has no air in ${named(choking.room)}. ${airAdvice(player) ?? (player.isAirless ? 'There is none aboard: end this quickly.' : 'Move them out.')}`;
  const lowAirAdvice = player.air < LOW_AIR_PERCENT && airAdvice(player);
  if (lowAirAdvice) return `Air is low. ${lowAirAdvice}`;
  const dying = player.crew.find(({ nearDeath, task }) => nearDeath && task !== 'healing');
  if (dying) return `${dying.name} is near death. ${rescueAdvice(dying, player)}`;
  const turned = player.crew.find(({ controlled }) => controlled);
  if (turned) return `${turned.name} is controlled. ${controlAdvice(player)}`;
  const boarder = enemy.crew?.find(
    ({ aboard, room, controlled }) => aboard === 'player' && !controlled && !isTended(room),
  );
  if (boarder) return `Boarders in ${named(boarder.room)}. Send crew to fight, two to one if you can.`;
  const drone = enemy.drones.find(({ role, room }) => role === 'boarding' && room && !isTended(room));
  if (drone?.room) return `A drone is wrecking ${named(drone.room)}. Send crew to smash it.`;
  const burning = player.rooms.find(({ id, fire }) => fire && !isTended(id));
  const vent = systemOf(player, 'doors')?.level ? `, or vent the room (${keyName('vent')})` : '';
  if (burning?.isClinging) return `The fire in ${named(burning.id)} cannot be fought yet. Wait${vent}.`;
  if (burning) return `Fire in ${named(burning.id)}. Send crew${vent}.`;
  const holed = player.rooms.find(({ id, breaches }) => breaches && !isTended(id));
  if (holed) return `Breach in ${named(holed.id)}. Send crew to seal it.`;
  if (!player.hasPilot && !isTended('pilot')) return 'Nobody is at the helm. Send crew to Pilot, to evade and jump.';
  const broken = player.systems.find((system) => system.broken > 0 && !isTended(system.id));
  return broken && !player.standingOrder
    ? `Send crew to mend ${SYSTEMS[broken.id].name}, or turn on the standing order (the wrench).`
    : null;
}

/** Null while Oxygen is refilling a shut ship. */
function airAdvice(ship: OwnShipSummary): string | null {
  if (ship.isAirless) return null;
  const oxygen = systemOf(ship, 'oxygen');
  if (oxygen?.hacked) return 'Oxygen is hacked.';
  if (oxygen && ship.airFlow < 0) return oxygen.broken === oxygen.bars ? 'Send crew to mend Oxygen.' : 'Power Oxygen.';
  if (!ship.doors.includes(true)) return null;
  return systemOf(ship, 'doors')?.level ? `Shut the doors (${keyName('shutDoors')}).` : 'Doors must work to be shut.';
}

function controlAdvice(ship: OwnShipSummary): string {
  const own = systemOf(ship, 'mind_control');
  const canFree = own && own.effectSteps + own.rechargeSteps === 0 && own.broken < own.bars;
  return canFree ? `Free them with Mind control (${keyName('controlMind')}).` : 'Break their Mind control, or wait.';
}

function cloneAdvice(ship: OwnShipSummary): string {
  const bay = systemOf(ship, 'clone_bay');
  if (!bay || bay.broken === bay.bars) return 'Send two to mend the Clone bay.';
  if (bay.hacked) return 'The Clone bay is hacked.';
  return bay.broken + bay.locked === bay.bars ? 'Ions lock the Clone bay.' : 'Power the Clone bay.';
}

function rescueAdvice({ aboard }: CrewSummary, ship: OwnShipSummary): string {
  if (aboard === 'enemy') return `Recall them (${keyName('recall')}).`;
  return systemOf(ship, 'medbay') ? 'Send them to a powered Medbay.' : 'Keep them out of harm.';
}

export function lessonFor({ player, enemy, rules }: FightSummary): string {
  const hasEmptyBar = player.systems.some(
    ({ id, bars, broken, locked, power }) => needsPower(id) && power < bars - broken - locked,
  );
  const spare =
    player.sparePower > 0 &&
    hasEmptyBar &&
    !isStoring(player) &&
    `${player.sparePower} spare: click an empty bar to put power to work.`;
  if (!rules.aiming) {
    if (player.power.weapons === 0) return 'Your laser has no power, and will never fire.';
    return spare || `Your laser fires by itself. Click bars to move power. ${keyName('pause')} pauses.`;
  }
  const working = player.weapons.filter((weapon) => weapon.working);
  const unaimed = working.filter(({ target }) => target === null);
  if (unaimed.length > 0 && unaimed.length === working.length)
    return `Click an enemy room to aim your weapons. ${keyName('pause')} pauses.`;
  if (working.length > 0 && player.chargeFlow === 0) return 'Weapons has no power: its charge is draining.';
  if (player.isVolleyReady) return `Your volley is ready. ${keyName('volley')} fires it.`;
  if (unaimed[0]) return `${unaimed[0].name} has no target. Click it, then an enemy room.`;
  if (canBurst(player) && !isStoring(player)) return `The Capacitor is full. ${keyName('burst')} gives extra bars.`;
  if (working.length > 1 && enemy.shields > 0 && !working.some(({ hold }) => hold))
    return `Shields stop lone shots. Hold all (${keyName('holdAll')}), then fire together (${keyName('volley')}).`;
  return spare || `Brace (${keyName('brace')}) as their shots come in, then back to Attack (${keyName('attack')}).`;
}

function nextClick(selection: Selection, summary: FightSummary): string | null {
  switch (selection.kind) {
    case 'crew': {
      const names = selection.ids.flatMap((id) => livingMember(summary, id)?.name ?? []);
      if (selection.hasOrders || names.length === 0) return null;
      return `Click a room to send ${names.length === 1 ? names.join() : `${names.length} crew`} there.`;
    }
    case 'weapons':
      return selection.slots.some((slot) => summary.player.weapons[slot]?.class === 'beam')
        ? 'Drag a line over enemy rooms, or click where it starts.'
        : 'Click an enemy room to aim at it.';
    case 'order':
      return selection.order.prompt;
  }
}
