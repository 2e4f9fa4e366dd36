import { create } from 'zustand';
import { voyageShip } from '../../../content/voyage-content';
import { freshSeed } from '../../../games/play';
import { MOST_NAME_CHARACTERS, nameSchema } from '../../../kernel/fields';
import type { DifficultyId } from '../../../sims/voyage/schema';
import { beginVoyage } from '../../../store/voyages';

interface Plans {
  ship: string;
  difficulty: DifficultyId;
  /** As typed, by place in the crew. */
  names: Record<number, string>;
  seed: string;
}

/** Outlives the screen, so that the next voyage starts from the last one's plans. */
export const usePlans = create<Plans>(() => ({ ship: 'wayfarer', difficulty: 'normal', names: {}, seed: '' }));

/** A blank is no problem: it stands for the usual name. */
export function problemWithName(typed: string): string | null {
  const isFine = typed.trim() === '' || nameSchema.safeParse(typed).success;
  return isFine ? null : `A name has at most ${MOST_NAME_CHARACTERS} characters.`;
}

export function dailySeed(): string {
  return `daily-${new Date().toISOString().slice(0, 'YYYY-MM-DD'.length)}`;
}

export function launchPlans(): void {
  const { difficulty, seed } = usePlans.getState();
  launchWith(difficulty, seed.trim() || freshSeed());
}

export function launchDaily(): void {
  launchWith('normal', dailySeed());
}

function launchWith(difficulty: DifficultyId, seed: string): void {
  const { ship, names } = usePlans.getState();
  const usual = voyageShip(ship).crew.map(({ name }) => name);
  const crew = usual.map((name, place) => nameSchema.safeParse(names[place]).data ?? name);
  const isRenamed = crew.some((name, place) => name !== usual[place]);
  beginVoyage({ ship, difficulty, ...(isRenamed && { crew: JSON.stringify(crew) }) }, seed);
}
