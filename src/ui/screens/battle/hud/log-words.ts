import { counted } from '../../../../kernel/words';
import type { BattleEvent, Unit } from '../../../../sims/battle/schema';
import type { Tone } from '../../../theme/palette';
import { effectWords } from '../../../shell/sheet/sheet-words';
import { DEED_WORDS } from '../thing-words';

type Told = [words: string, tone: Tone];

const OBJECTIVE_TONES = {
  objective_advanced: 'ours',
  objective_set_back: 'warn',
  objective_met: 'power',
  objective_failed: 'harm',
} as const;

/** An event in plain words, or null for one that is not worth a line. */
export function tell(
  event: BattleEvent,
  units: ReadonlyMap<string, Pick<Unit, 'name' | 'side' | 'troops'>>,
): Told | null {
  const nameOf = (id: string) => units.get(id)?.name ?? id;
  if (event.kind === 'script_fired' || event.kind === 'movement_start') return null;
  if (event.kind === 'reinforcements_arrived')
    return [`Reinforcements: ${event.units.map(nameOf).join(', ')}.`, 'warn'];
  if (event.kind === 'weather_changed')
    return [
      event.weather === 'clear' ? 'The storm passes.' : 'A thunderstorm breaks: it douses fire and halves archery.',
      'ion',
    ];
  if ('text' in event) return [event.text, OBJECTIVE_TONES[event.kind]];
  if (!('unit' in event)) {
    const cells = counted(event.cells.length, 'cell');
    return event.kind === 'fire_started'
      ? [`Fire takes hold in ${cells}.`, 'warn']
      : [`The fire dies in ${cells}.`, 'dim'];
  }

  const who = nameOf(event.unit);
  const isOurs = units.get(event.unit)?.side === 'player';
  const sideTone = isOurs ? 'ours' : 'theirs';
  switch (event.kind) {
    case 'movement_complete':
      return [`${who} moves ${counted(event.distance, 'cell')}.`, 'dim'];
    case 'target_unreachable':
      return [`${who} finds no way through.`, 'dim'];
    case 'too_far_for_melee':
      return [`${who} is too far away to strike ${nameOf(event.target)}.`, 'dim'];
    case 'out_of_range':
      // What is aimed at a cell names its own user as the target.
      return [
        `${event.target === event.unit ? 'The cell aimed at' : nameOf(event.target)} is out of ${who}’s range.`,
        'dim',
      ];
    case 'miss':
      return [`${who} misses ${nameOf(event.target)}${event.parting ? ' with a parting blow' : ''}.`, 'dim'];
    case 'hit': {
      const blow = `${event.charged ? 'charges' : event.flanked ? 'flanks' : 'hits'} ${nameOf(event.target)} for ${event.damage}`;
      return [`${who} ${blow}${event.parting ? ' with a parting blow' : ''}.`, isOurs ? 'text' : 'theirs'];
    }
    case 'ability_used':
    case 'item_used':
      return [`${who} uses ${event.name}.`, 'ion'];
    case 'item_equipped':
      return [`${who} equips ${event.name}.`, sideTone];
    case 'health_potion_used':
      return [`${who} drinks a potion: +${event.amount} health.`, 'power'];
    case 'healed':
      return event.amount > 0 ? [`${who} is healed for ${event.amount}.`, 'power'] : null;
    case 'defended':
      return [`${who} defends.`, 'dim'];
    case 'stunned':
      return [`${who} is stunned, and loses the round.`, 'dim'];
    case 'pushed':
      return [`${who} is thrown back.`, 'text'];
    case 'effect_started':
      return [`${who} ${event.effect.kind === 'stat' ? 'has' : 'is'} ${effectWords(event.effect)}.`, 'ion'];
    case 'effect_ended':
      return [
        `${who} ${event.effect.kind === 'stat' ? 'no longer has' : 'is no longer'} ${effectWords(event.effect)}.`,
        'dim',
      ];
    case 'effect_damage':
      return [
        `${who} takes ${event.damage} from ${event.effect === 'burn' ? 'fire' : 'poison'}.`,
        isOurs ? 'theirs' : 'text',
      ];
    case 'terrain_changed':
      return [`${who} changes the ground in ${counted(event.cells.length, 'cell')}.`, 'dim'];
    case 'egg_hatched':
      return [`${who} hatches.`, 'warn'];
    case 'thing_used':
      return [`${who} ${DEED_WORDS[event.deed].done}.`, sideTone];
    case 'spaced':
      return [`${who} pushes ${nameOf(event.target)} out of an airlock.`, 'warn'];
    case 'unit_fled':
      return [`${who} flees the field.`, 'warn'];
    case 'duel':
      return [`${who} duels ${nameOf(event.target)}, and ${event.winner === event.unit ? 'wins' : 'loses'}.`, 'warn'];
    default:
      return [`${who} ${units.get(event.unit)?.troops ? 'is captured' : 'falls'}.`, isOurs ? 'harm' : 'power'];
  }
}
