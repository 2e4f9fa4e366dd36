// The one thing most worth knowing now, for someone who has not played before.
import type { ShipSetup, Task } from '../../../../sims/ship/schema';
import type { FightSummary } from '../../../../sims/ship/view/summary';
import { SYSTEMS } from '../../../../sims/ship/systems/list';
import { keyName } from '../../../input/bindings';
import { livingMember } from './crew/crew-words';
import { roomName } from '../room-name';
import type { Selection } from '../selection';

export const LOW_AIR_PERCENT = 40;

/** How to finish the order that has been picked up. */
export function promptFor(selection: Selection, summary: FightSummary): string {
  return `${nextClick(selection, summary)} ${keyName('cancel')} cancels.`;
}

/** Trouble aboard that nobody is seeing to. */
export function warningFor({ player, enemy, rules }: FightSummary, setup: ShipSetup): string | null {
  if (!rules.crewWork) return null;
  const named = (room: string) => roomName(setup.player, room);
  const home = player.crew.filter(({ aboard }) => aboard === 'player');
  const isTended = (room: string) => home.some(({ destination }) => destination === room);
  const isAt = (task: Task) => home.some((member) => member.task === task);

  const dying = home.find(({ nearDeath, task }) => nearDeath && task !== 'healing');
  if (dying) return `${dying.name} is near death. Send them to a powered Medbay.`;
  const boarder = enemy.crew?.find(({ aboard }) => aboard === 'player');
  if (boarder && !isAt('fighting'))
    return `Boarders in ${named(boarder.room)}. Send crew to fight, two to one if you can.`;
  const burning = player.rooms.find(({ id, fire }) => fire && !isTended(id));
  if (burning) return `Fire in ${named(burning.id)}. Send crew, or vent the room (${keyName('vent')}).`;
  const holed = player.rooms.find(({ id, breaches }) => breaches && !isTended(id));
  if (holed) return `Breach in ${named(holed.id)}. Send crew to seal it.`;
  if (player.air < LOW_AIR_PERCENT) return `Air is low. Power Oxygen and shut the doors (${keyName('shutDoors')}).`;
  if (!player.hasPilot && !isTended('pilot')) return 'Nobody is at the helm. Send crew to Pilot, to evade and jump.';
  const broken = player.systems.find((system) => system.broken > 0 && !isTended(system.id));
  return broken && !player.standingOrder
    ? `Send crew to mend ${SYSTEMS[broken.id].name}, or turn on the standing order (the wrench).`
    : null;
}

export function lessonFor({ player, enemy, rules }: FightSummary): string {
  const spare = player.sparePower > 0 && `${player.sparePower} spare: click an empty bar to put power to work.`;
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
  if (working.length > 1 && enemy.shields > 0 && !working.some(({ hold }) => hold))
    return `Shields stop lone shots. Hold all (${keyName('holdAll')}), then fire together (${keyName('volley')}).`;
  return spare || `Brace (${keyName('brace')}) as their shots come in, then back to Attack (${keyName('attack')}).`;
}

function nextClick(selection: Selection, summary: FightSummary): string {
  switch (selection.kind) {
    case 'crew': {
      const names = selection.ids.flatMap((id) => livingMember(summary, id)?.name ?? []);
      return `Click a room to send ${names.length === 1 ? names.join() : `${names.length} crew`} there.`;
    }
    case 'weapons':
      return 'Click an enemy room to aim at it.';
    case 'order':
      return selection.order.prompt;
  }
}
