// A day's first try at the daily voyage. It is known by its slot, so it can end on any later day.
import { InputError } from '../../content/input-error';
import { type Daily, dailyFrom, today } from '../../games/daily';
import type { GameRun } from '../../games/game';
import type { Slot } from '../saves/slots';
import type { DailyTry } from './format';
import { changeProfile } from './profile';

const checked = new WeakSet<Slot>();

/** Makes the game in this slot the day's first try, unless there has been one. Returns whether it is. */
export async function claimDaily({ date, ship, rules }: Daily, slot: string): Promise<boolean> {
  const names = { shipName: ship.name, ruleNames: rules.map(({ name }) => name) };
  const first: DailyTry = { date, beganAt: new Date().toISOString(), ...names, slot, result: null };
  const profile = await changeProfile((held) =>
    held.dailies.some((daily) => daily.date === date) ? held : { ...held, dailies: [...held.dailies, first] },
  );
  return !(profile instanceof InputError) && profile.dailies.some((daily) => daily.slot === slot);
}

/** Today's voyage is a try too when it is opened from a link, so a link gives no free look. */
export async function noteLinkedDaily({ seed, game: { recipe } }: GameRun, slot: Slot): Promise<void> {
  if (checked.has(slot)) return;
  const daily = dailyFrom(seed, recipe.options);
  const isUnchanged = ['prologue', 'support', 'rank', 'seen', 'flagship'].every((name) =>
    ['', '0'].includes(recipe.options[name] ?? ''),
  );
  if (daily?.date === today() && isUnchanged && !recipe.packs?.length) await claimDaily(daily, slot.id);
  checked.add(slot);
}

/** Whatever is played in this slot from now on is no first try. */
export async function abandonDaily({ id }: Slot): Promise<void> {
  await changeProfile((held) =>
    held.dailies.some(({ slot }) => slot === id)
      ? { ...held, dailies: held.dailies.map((daily) => (daily.slot === id ? { ...daily, slot: null } : daily)) }
      : held,
  );
}

/** For pasting into a chat. */
export function dailyLine({ date, shipName, ruleNames }: DailyTry, result: NonNullable<DailyTry['result']>): string {
  const end = result.outcome === 'victory' ? 'Victory' : `Lost in sector ${result.sector}`;
  return `Coldwake daily ${date} · ${shipName} · ${ruleNames.join(' + ')} · ${end} · Score ${result.score}`;
}
