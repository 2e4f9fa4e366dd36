// The one thing most worth knowing now, for someone who has not played before.
import { canBurst, isStoring, systemOf } from '../../../../../sims/ship/view/preview';
import type { ShipSetup } from '../../../../../sims/ship/schema';
import type { CrewSummary, FightSummary, OwnShipSummary } from '../../../../../sims/ship/view/summary';
import { SYSTEMS } from '../../../../../sims/ship/systems/list';
import { type Action, actionAt } from '../../../../input/bindings';
import { currentHints, type Hints } from '../../../../input/hints';
import { steeringWords } from '../../hands/words';
import { aimingWords } from '../weapons/aiming-words';
import { LOW_AIR_PERCENT, sendingWords, spareWords } from './basic-advice';
import { roomName } from '../../room-name';
import type { Selection } from '../../selection';

const aside = (action: Action) => currentHints().aside(action);

/** How to finish the order that has been picked up. Null for crew who have had theirs, or have fallen. */
export function promptFor(selection: Selection, summary: FightSummary): string | null {
  const hints = currentHints();
  if (selection.kind === 'weapons' && selection.from)
    return `Aimed along the best line. ${hints.choose} a far end to redraw it. ${hints.says('cancel', 'keeps it.')}`;
  const step = nextStep(selection, summary, hints);
  return step && `${step} ${steeringWords(hints)}`;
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
  const vent = systemOf(player, 'doors')?.level ? `, or vent the room${aside('vent')}` : '';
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
  return systemOf(ship, 'doors')?.level ? `Shut the doors${aside('shutDoors')}.` : 'Doors must work to be shut.';
}

function controlAdvice(ship: OwnShipSummary): string {
  const own = systemOf(ship, 'mind_control');
  const canFree = own && own.effectSteps + own.rechargeSteps === 0 && own.broken < own.bars;
  return canFree ? `Free them with Mind control${aside('controlMind')}.` : 'Break their Mind control, or wait.';
}

function cloneAdvice(ship: OwnShipSummary): string {
  const bay = systemOf(ship, 'clone_bay');
  if (!bay || bay.broken === bay.bars) return 'Send two to mend the Clone bay.';
  if (bay.hacked) return 'The Clone bay is hacked.';
  return bay.broken + bay.locked === bay.bars ? 'Ions lock the Clone bay.' : 'Power the Clone bay.';
}

function rescueAdvice({ aboard }: CrewSummary, ship: OwnShipSummary): string {
  if (aboard === 'enemy') return `Recall them${aside('recall')}.`;
  return systemOf(ship, 'medbay') ? 'Send them to a powered Medbay.' : 'Keep them out of harm.';
}

export function lessonFor({ player, enemy }: FightSummary): string {
  const hints = currentHints();
  const { press, says } = hints;
  const working = player.weapons.filter((weapon) => weapon.working);
  const unaimed = working.filter(({ target }) => target === null);
  if (unaimed.length > 0 && unaimed.length === working.length)
    return `${firstAim(
      hints,
      player.weapons.findIndex((weapon) => weapon.working),
    )} ${says('pause', 'pauses.')}`;
  if (working.length > 0 && player.chargeFlow === 0) return 'Weapons has no power: its charge is draining.';
  if (player.isVolleyReady) return `Your volley is ready. ${says('volley', 'fires it.') || `${press} Fire volley.`}`;
  if (unaimed[0])
    return `${unaimed[0].name} has no target. Pick it${keyOfWeapon(hints, player.weapons.indexOf(unaimed[0]))}, then an enemy room.`;
  if (canBurst(player) && !isStoring(player))
    return `The Capacitor is full. ${says('burst', 'gives extra bars.') || `${press} it for extra bars.`}`;
  if (working.length > 1 && enemy.shields > 0 && !working.some(({ hold }) => hold))
    return `Shields stop lone shots. Hold all${aside('holdAll')}, then fire together${aside('volley')}.`;
  return spareWords(player) || `Brace${aside('brace')} as their shots come in, then back to Attack${aside('attack')}.`;
}

function firstAim(hints: Hints, slot: number): string {
  if (hints.device === 'mouse') return 'Click an enemy room to aim your weapons.';
  if (hints.device === 'touch') return 'Tap their ship to aim your weapons.';
  if (hints.device === 'gamepad') return `${hints.press} a weapon, then on an enemy room.`;
  return `Pick a weapon${keyOfWeapon(hints, slot)}, then aim it with the arrows and Enter.`;
}

function keyOfWeapon(hints: Hints, slot: number): string {
  const action = actionAt('weapon', slot);
  return action ? hints.aside(action) : '';
}

function nextStep(selection: Selection, summary: FightSummary, hints: Hints): string | null {
  switch (selection.kind) {
    case 'crew':
      return sendingWords(selection, summary);
    case 'weapons':
      return aimingWords(
        hints,
        selection.slots.some((slot) => summary.player.weapons[slot]?.class === 'beam'),
      );
    case 'order':
      return `${hints.choose} ${selection.order.prompt}`;
  }
}
