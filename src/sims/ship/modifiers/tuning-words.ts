import { capitalised, counted } from '../../../kernel/words';
import { idsOf } from './table';
import type { Tuning } from './tuning';

type Tuned = Tuning['of'];

const NAMES = {
  ion: 'ion weapons',
  flak: 'flak guns',
  laser: 'lasers',
  missile: 'missiles',
  bomb: 'bombs',
  beam: 'beams',
  drone: 'attack drones',
} satisfies Record<Tuned, string>;

const either = (amount: number, more: string, less: string) => (amount < 0 ? less : more);

/** Each follows the name of what is tuned. */
const WORDS = {
  shots: (count, of) =>
    of === 'beam' ? `sweep ${counted(count, 'more room')}` : `fire ${counted(count, 'more shot')} each time`,
  damage: (points, of) => (of === 'ion' ? `lock ${counted(points, 'more bar')}` : `do ${points} more damage`),
  pierce: (layers) => `ignore ${counted(layers, 'more shield layer')}`,
  crewDamage: (health) => `do ${health} more harm to crew`,
  firePercent: (percent) => `have +${percent}% chance of fire`,
  breachPercent: (percent) => `have +${percent}% chance of a breach`,
  draw: (bars) => `draw ${counted(Math.abs(bars), 'bar')} ${either(bars, 'more, up to 4', 'less, down to 1')}`,
  timePercent: (percent) => `take ${Math.abs(percent)}% ${either(percent, 'longer', 'less time')} to load`,
} satisfies Record<Exclude<keyof Tuning, 'of'>, (amount: number, of: Tuned) => string>;

export function tuningWords(tuning: Tuning): string {
  const changes = idsOf(WORDS).flatMap((id) => (tuning[id] ? WORDS[id](tuning[id], tuning.of) : []));
  return `${capitalised(NAMES[tuning.of])} ${changes.join(', and ')}.`;
}
