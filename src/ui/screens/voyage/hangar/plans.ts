import { useMemo } from 'react';
import { create } from 'zustand';
import { shipContentWith } from '../../../../content/ship-content';
import { outfittedShip } from '../../../../content/voyage-content';
import { freshSeed } from '../../../../games/play';
import { MOST_NAME_CHARACTERS, nameSchema } from '../../../../kernel/fields';
import { itemAt } from '../../../../kernel/lists';
import type { ShipSpec } from '../../../../sims/ship/schema';
import type { DifficultyId } from '../../../../sims/voyage/schema';
import { beginVoyage } from '../../../../store/navigation/voyages';
import { usePastRuns } from '../../../../store/profile/past-runs';
import { useActivePacks } from '../../../shell/packs/useActivePacks';

/** What the prologue leaves to a voyage. */
interface Legacy {
  prologue: string;
  support: number;
}

interface Plans {
  ship: string;
  /** Null until the player picks one. */
  difficulty: DifficultyId | null;
  /** As typed, by place in the crew. */
  names: Record<number, string>;
  seed: string;
  /** Null unless the player has come here from the prologue. */
  legacy: Legacy | null;
  takesLegacy: boolean;
}

/** Outlives the screen, so that the next voyage starts from the last one's plans. */
export const usePlans = create<Plans>(() => ({
  ship: 'wayfarer',
  difficulty: null,
  names: {},
  seed: '',
  legacy: null,
  takesLegacy: false,
}));

export function optionsOf({ prologue, support }: Legacy): Record<string, string> {
  return { prologue, support: String(support) };
}

/** Every ship in the hangar, and the one picked: the first, if the pick's pack has since been switched off. */
export function useHangar(): { ships: ShipSpec[]; picked: ShipSpec } {
  const packs = useActivePacks();
  const ships = useMemo(() => shipContentWith(packs).ships.map(({ id }) => outfittedShip(id, packs)), [packs]);
  const id = usePlans(({ ship }) => ship);
  return { ships, picked: ships.find((ship) => ship.id === id) ?? itemAt(ships, 0) };
}

/** The ship as it would be with what the prologue has earned. */
export function useSupported({ id }: ShipSpec): ShipSpec {
  const packs = useActivePacks();
  const support = usePlans(({ legacy }) => legacy?.support);
  return useMemo(() => outfittedShip(id, packs, support), [id, packs, support]);
}

/** The one picked. Otherwise Easy is proposed, until a voyage has been won. */
export function useDifficulty(): DifficultyId {
  const hasWon = usePastRuns().runs.some(({ outcome }) => outcome === 'victory');
  return usePlans(({ difficulty }) => difficulty) ?? (hasWon ? 'normal' : 'easy');
}

export function nameFrom(typed: string | undefined, usual: string): string {
  return nameSchema.safeParse(typed).data ?? usual;
}

/** A blank is no problem: it stands for the usual name. */
export function problemWithName(typed: string): string | null {
  const isFine = typed.trim() === '' || nameSchema.safeParse(typed).success;
  return isFine ? null : `A name has at most ${MOST_NAME_CHARACTERS} characters.`;
}

export function dailySeed(): string {
  return `daily-${new Date().toISOString().slice(0, 'YYYY-MM-DD'.length)}`;
}

export function launchPlans(ship: ShipSpec, difficulty: DifficultyId): void {
  const plans = usePlans.getState();
  launchWith(ship, difficulty, plans.seed.trim() || freshSeed(), plans.takesLegacy ? plans.legacy : null);
}

/** It is the same for everyone, so it takes nothing from the prologue. */
export function launchDaily(ship: ShipSpec): void {
  launchWith(ship, 'normal', dailySeed(), null);
}

function launchWith(ship: ShipSpec, difficulty: DifficultyId, seed: string, legacy: Legacy | null): void {
  const { names } = usePlans.getState();
  const usual = ship.crew.map(({ name }) => name);
  const crew = usual.map((name, place) => nameFrom(names[place], name));
  const isRenamed = crew.some((name, place) => name !== usual[place]);
  const extras = { ...(isRenamed && { crew: JSON.stringify(crew) }), ...(legacy && optionsOf(legacy)) };
  beginVoyage({ ship: ship.id, difficulty, ...extras }, seed);
}
