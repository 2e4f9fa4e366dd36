import type { Debrief, Stretch } from '../../../games/debrief';
import type { Ledger } from '../../../games/debrief/reviewer';
import { stepsIn } from '../../../kernel/contract';
import { clockAt } from '../game/clock';

type Unit = Debrief['unit'];

const MOST_SOURCES_NAMED = 3;

/** For an axis: "1:05", or "7". */
export function tickWords(time: number, unit: Unit): string {
  return unit === 'second' ? clockAt(stepsIn(time)) : String(time);
}

export function momentWords(time: number, unit: Unit): string {
  if (unit === 'second') return tickWords(time, unit);
  return time === 0 ? 'the start' : `${unit} ${time}`;
}

/** A round's figures are those at its end, so the first round of a stretch is the one after `from`. */
export function spanWords({ from, to }: Stretch, unit: Unit): string {
  if (unit === 'second') return `${tickWords(from, unit)} to ${tickWords(to, unit)}`;
  return to > from + 1 ? `${unit}s ${from + 1} to ${to}` : `${unit} ${to}`;
}

/** "Hull lost: 7 (Burst Laser 5, Asteroids 2)." */
export function harmWords(ledgers: Ledger[]): string {
  const sentences = ledgers.map(({ title, total, sources }) => {
    const named = sources.map(({ name, amount }) => (sources.length > 1 ? `${name} ${amount}` : name));
    const listed = named.length > MOST_SOURCES_NAMED ? [...named.slice(0, MOST_SOURCES_NAMED), 'others'] : named;
    return `${title}: ${total} (${listed.join(', ')}).`;
  });
  return sentences.join(' ');
}
