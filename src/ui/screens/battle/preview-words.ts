// A preview in words, for the board's tags and the sheets. A question mark means that an earlier roll decides it.
import { sumOf } from '../../../kernel/lists';
import { capitalised, counted } from '../../../kernel/words';
import type { Certainty, ForeseenBlow, Preview, Setback } from '../../../sims/battle/preview';
import { aimedAt } from '../../../sims/battle/round/aiming';
import type { Unit } from '../../../sims/battle/schema';
import type { BattleSummary } from '../../../sims/battle/summary';
import type { Power } from '../../../sims/crew/schema';
import { kindName, shortName } from './short-name';

const SETBACKS: Record<Setback, [sure: string, inDoubt: string]> = {
  blocked: ['blocked', 'may be blocked'],
  out_of_reach: ['out of reach', 'may be out of reach'],
  target_gone: ['target gone first', 'target may be gone first'],
  falls_first: ['falls first', 'may fall first'],
  stunned_first: ['stunned first', 'may be stunned first'],
};

const KILLS: Record<Certainty, string> = { no: '', maybe: 'may kill', yes: 'kills' };

export function dotted(parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function nameIn({ units }: BattleSummary, id: string): string {
  return units.find((unit) => unit.id === id)?.name ?? 'someone unseen';
}

export function setbackWords({ kind, isSure }: Preview['setbacks'][number]): string {
  return SETBACKS[kind][isSure ? 0 : 1];
}

/** Added up: "14", "12–14" or "14?". Empty if they do no damage. */
export function damageWords(blows: ForeseenBlow[]): string {
  const [least, most] = [sumOf(blows, ({ damage }) => damage[0]), sumOf(blows, ({ damage }) => damage[1])];
  if (most === 0) return '';
  return `${least < most ? `${least}–` : ''}${most}${blows.every(({ isSure }) => isSure) ? '' : '?'}`;
}

export function blowWords(blow: ForeseenBlow): string {
  return dotted([`${blow.hitPercent}%`, damageWords([blow]), blow.flanked && 'flank', KILLS[blow.kills]]);
}

export function partingWords({ partingBlows, falls }: Preview): string {
  const count = partingBlows.length > 1 ? counted(partingBlows.length, 'parting blow') : 'Parting blow';
  return dotted([count, damageWords(partingBlows), KILLS[falls]]);
}

/** Whether it matters who stands in the cells that it touches. */
export function catchesUnits(power: Power): boolean {
  const isArea = power.area > 0 || aimedAt(power) === 'cell';
  return isArea && power.verbs.some(({ verb }) => verb !== 'terrain' && verb !== 'works');
}

/** One of the player's own, caught by something of theirs that is not meant for allies. */
export function isFriendlyFire({ units }: BattleSummary, user: Unit, power: Power, { target }: ForeseenBlow): boolean {
  const isOurs = user.side === 'player' && units.some(({ id, side }) => id === target && side === 'player');
  return isOurs && power.affects !== 'allies';
}

/** "our Elena (14)", or "Mite 2?" for one who may be caught and is not hurt. */
export function victimWords(
  summary: BattleSummary,
  user: Unit,
  power: Power,
  blow: ForeseenBlow,
  shorten = shortName,
): string {
  const name = `${isFriendlyFire(summary, user, power, blow) ? 'our ' : ''}${shorten(nameIn(summary, blow.target))}`;
  const damage = damageWords([blow]);
  return damage ? `${name} (${damage})` : `${name}${blow.isSure ? '' : '?'}`;
}

/** Short enough for a tag: the player's own come first with their damage, and then the enemy, counted by kind. */
export function caughtWords(summary: BattleSummary, user: Unit, power: Power, { blows }: Preview): string {
  if (blows.length === 0) return nobodyWords(summary);
  const ours = blows.filter(({ target }) => summary.units.some(({ id, side }) => id === target && side === 'player'));
  const theirs = blows
    .filter((blow) => !ours.includes(blow))
    .map(({ target, isSure }) => `${kindName(nameIn(summary, target))}${isSure ? '' : '?'}`);
  const kinds = Array.from(new Set(theirs), (kind) => {
    const count = theirs.filter((other) => other === kind).length;
    return count > 1 ? `${kind} ×${count}` : kind;
  });
  return [...ours.map((blow) => victimWords(summary, user, power, blow)), ...kinds].join(', ');
}

export function nobodyWords({ rules }: BattleSummary): string {
  return rules.fog ? 'catches nobody in sight' : 'catches nobody';
}

/** For a tag, which has room only for what is sure, or else for why nothing will happen. */
export function chiefSetback({ setbacks, blows, cells }: Preview): string | undefined {
  const chief = setbacks.find(({ isSure }) => isSure || (blows.length === 0 && cells.length === 0));
  return chief && capitalised(setbackWords(chief));
}
