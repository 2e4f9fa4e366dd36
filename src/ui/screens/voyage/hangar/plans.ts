import { useMemo } from 'react';
import { create } from 'zustand';
import { SHIP_UNLOCKS } from '../../../../content/feat-content';
import { isFromPack } from '../../../../content/packs/lists';
import { RANKS } from '../../../../content/rule-content';
import { shipContentWith } from '../../../../content/ship-content';
import { outfittedShip } from '../../../../content/voyage-content';
import { freshSeed } from '../../../../games/play';
import { seenOption } from '../../../../games/scenarios/seen-events';
import { MOST_NAME_CHARACTERS, nameSchema } from '../../../../kernel/fields';
import { itemAt } from '../../../../kernel/lists';
import type { ShipSpec } from '../../../../sims/ship/schema';
import type { ShipUnlock } from '../../../../sims/voyage/feats/schema';
import type { DifficultyId } from '../../../../sims/voyage/schema';
import { watchVisit } from '../../../../store/navigation/address';
import { beginVoyage } from '../../../../store/navigation/voyages';
import { readProfile } from '../../../../store/profile/profile';
import { progressOf } from '../../../../store/profile/progress';
import { useSettings } from '../../../../store/settings/settings';
import { useActivePacks } from '../../../shell/packs/useActivePacks';
import { useProgress } from '../../logbook/useProgress';

/** What the prologue leaves to a voyage. */
interface Legacy {
  prologue: string;
  support: number;
}

interface Plans {
  ship: string;
  /** Null until the player picks one. */
  difficulty: DifficultyId | null;
  /** 0 for none. */
  rank: number;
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
  rank: 0,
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

/** What may be picked: the highest rank, and for a ship that is locked, what opens it. */
export function useOpen(): { rank: number; lockOn: (ship: string) => ShipUnlock | undefined } {
  const { rank, lockedShips } = useProgress();
  const packs = useActivePacks();
  const isAllOpen = useSettings(({ opensEverything }) => opensEverything);
  const isLocked = (ship: string) => !isAllOpen && lockedShips.has(ship) && !isFromPack(packs, 'ships', ship);
  return {
    rank: isAllOpen ? RANKS.length : rank,
    lockOn: (id) => SHIP_UNLOCKS.find(({ ship }) => ship === id && isLocked(id)),
  };
}

/** The one picked, or the highest that is open if the setting that opened it has been switched off. */
export function useRank(): number {
  return Math.min(
    useOpen().rank,
    usePlans(({ rank }) => rank),
  );
}

/** Hard at any rank, or else the one picked. Otherwise Easy is proposed, until a voyage has been won. */
export function useDifficulty(): DifficultyId {
  const hasWon = useProgress().voyages.some(({ outcome }) => outcome === 'victory');
  const picked = usePlans(({ difficulty }) => difficulty);
  return useRank() > 0 ? 'hard' : (picked ?? (hasWon ? 'normal' : 'easy'));
}

export function nameFrom(typed: string | undefined, usual: string): string {
  return nameSchema.safeParse(typed).data ?? usual;
}

/** A blank is no problem: it stands for the usual name. */
export function problemWithName(typed: string): string | null {
  const isFine = typed.trim() === '' || nameSchema.safeParse(typed).success;
  return isFine ? null : `A name has at most ${MOST_NAME_CHARACTERS} characters.`;
}

export async function launchPlans(ship: ShipSpec, difficulty: DifficultyId, rank: number): Promise<void> {
  const { names, seed, legacy, takesLegacy } = usePlans.getState();
  const usual = ship.crew.map(({ name }) => name);
  const crew = usual.map((name, place) => nameFrom(names[place], name));
  const isRenamed = crew.some((name, place) => name !== usual[place]);
  const isHere = watchVisit();
  // A typed seed is the same for everyone, so it leaves out the events already met.
  const seen = seed.trim() ? '' : seenOption([...progressOf((await readProfile()).voyages).events]);
  const options = {
    ship: ship.id,
    difficulty,
    ...(rank > 0 && { rank: String(rank) }),
    ...(isRenamed && { crew: JSON.stringify(crew) }),
    ...(takesLegacy && legacy && optionsOf(legacy)),
    ...(seen && { seen }),
  };
  if (isHere()) beginVoyage(options, seed.trim() || freshSeed());
}
