// How the log tells each event. What is only routine, or is plain from the next line, is left out.
import { nameOrId } from '../../../../kernel/words';
import type { ShipEvent, ShipSetup, Side } from '../../../../sims/ship/schema';
import { SYSTEMS } from '../../../../sims/ship/systems/list';
import type { Tone } from '../../../theme/palette';
import { roomName } from '../room-name';
import { PRESET_NAMES } from './weapons/preset-words';
import { displayOf, isSystemEvent } from '../systems/shown';
import type { SystemEvent } from '../systems/define';
import { wordsFor } from '../side-words';

type Told = [words: string, tone: Tone] | null;

export function tell(event: ShipEvent, setup: ShipSetup): Told {
  if (isSystemEvent(event)) return displayOf(event, setup).log;
  if ('side' in event) return tellOfShip(event, setup);
  const enemy = setup.enemy.name;
  switch (event.kind) {
    case 'flare_warning':
      return ['The star is about to flare.', 'warn'];
    case 'flare':
      return ['A flare washes over both ships.', 'harm'];
    case 'enemy_fleeing':
      return [`${enemy} is plotting a jump.`, 'warn'];
    case 'surrender_offered':
      return [`${enemy} offers to surrender.`, 'power'];
    case 'stalemate_warning':
      return [`${enemy} is losing interest.`, 'warn'];
    case 'line_spoken':
      return [`${event.name}: “${event.line}”`, 'theirs'];
    case 'surge_warning':
      return [`${event.name} building.`, 'warn'];
    case 'surge':
      return [`${event.name} fired.`, 'harm'];
    case 'threat_started':
      return [`${event.name}: a countdown in their ${SYSTEMS[event.system].name}.`, 'warn'];
    case 'threat_stopped':
      return [`${event.name} stopped.`, 'power'];
    case 'threat_done':
      return [`${event.name}!`, 'harm'];
    case 'last_move':
      return event.move === 'terms' ? null : [`${enemy} has nothing left to fight with.`, 'power'];
    case 'script_fired':
    case 'fight_ended':
      return null;
  }
}

function tellOfShip(event: Exclude<Extract<ShipEvent, { side: Side }>, SystemEvent>, setup: ShipSetup): Told {
  const isOurs = event.side === 'player';
  const { Whose, whose, We, loss } = wordsFor(event.side);
  const room = 'room' in event ? roomName(setup['aboard' in event ? event.aboard : event.side], event.room) : '';
  const system = 'system' in event ? SYSTEMS[event.system].name : '';
  const isSimple = !setup.rules.aiming;
  const { name } = setup[event.side];
  switch (event.kind) {
    case 'shot_fired':
      return !isOurs && event.class === 'missile'
        ? [`Missile bound for our ${roomName(setup.player, event.room)}.`, 'warn']
        : null;
    case 'miss':
      if (event.class === 'ram') return [`${name} dodges the ram.`, 'warn'];
      if (isSimple) return [`${We} evade ${isOurs ? 'their' : 'our'} shot.`, 'warn'];
      return [`${name} evades a ${event.class === 'asteroid' ? 'rock' : 'shot'}.`, 'warn'];
    case 'shot_down':
      return [`${Whose} drone stops a shot.`, isOurs ? 'ours' : 'theirs'];
    case 'shield_hit':
      if (event.class === 'overload') return [`${Whose} shields soften the blast.`, 'warn'];
      return [`${Whose} shields block a ${event.class === 'asteroid' ? 'rock' : 'shot'}.`, isOurs ? 'ours' : 'theirs'];
    case 'hull_hit':
      if (event.hull === 0) return [`${isSimple ? `${Whose} ship` : name} breaks apart.`, loss];
      return [isSimple ? `${Whose} hull takes ${event.damage}: ${event.hull} left.` : `Hit on ${whose} ${room}.`, loss];
    case 'room_hit':
      return event.class === 'bomb' ? [`Bomb in ${whose} ${room}.`, loss] : null;
    case 'system_damaged': {
      const isOut = setup[event.side].systems.some(({ id, bars }) => id === event.system && bars === event.broken);
      return isOut ? [`${Whose} ${system}: knocked out.`, loss] : null;
    }
    case 'system_repaired':
      return event.broken === 0 ? [`${Whose} ${system}: mended.`, isOurs ? 'power' : 'dim'] : null;
    case 'system_locked':
      return [`Ions lock ${whose} ${system}.`, 'ion'];
    case 'preset_applied':
      return isOurs && event.moment ? [`Power shifts to ${PRESET_NAMES[event.preset]}.`, 'dim'] : null;
    case 'trait_acted':
      return null;
    case 'fire_started':
      return [`Fire in ${whose} ${room}.`, loss];
    case 'breach_opened':
      return [`Breach in ${whose} ${room}.`, loss];
    case 'fire_out':
      return isOurs ? [`The fire in ${room} is out.`, 'text'] : null;
    case 'breach_sealed':
      return isOurs ? [`Breach sealed in ${room}.`, 'text'] : null;
    case 'crew_arrived':
      return setup.rules.crewWork ? null : [`${event.name} reaches ${room}.`, 'text'];
    case 'crew_ability_used':
      return [`${isOurs ? event.name : 'One of their crew'} uses ${event.title}.`, isOurs ? 'ours' : 'theirs'];
    case 'crew_near_death':
      return isOurs ? [`${event.name} is near death.`, 'warn'] : null;
    case 'crew_died':
      if (!isOurs) return ['One of their crew falls.', loss];
      return [event.cause === 'left_behind' ? `${event.name} is left behind.` : `${event.name} has died.`, loss];
    case 'skill_gained':
      return isOurs ? [`${event.name}: ${system} +${event.percent}%.`, 'power'] : null;
    case 'augment_worked':
      if (event.effect === 'reaction')
        return [`${nameOrId(setup[event.side].augments ?? [], event.augment)} acts.`, 'power'];
      return [event.effect === 'plating' ? `${Whose} plating turns a hit.` : `${name} saves a missile.`, 'power'];
  }
}
