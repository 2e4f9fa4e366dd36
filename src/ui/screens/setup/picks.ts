import { useMemo } from 'react';
import { create } from 'zustand';
import { freshSeed } from '../../../games/play';
import { SKIRMISH_DEFAULTS } from '../../../games/scenarios/skirmish';
import { itemAt } from '../../../kernel/lists';
import { Random } from '../../../kernel/random';
import type { HazardSpec, ShipDesign, ShipSpec, TraitSpec } from '../../../sims/ship/schema';
import { launch } from '../../../store/navigation/navigation';
import { useShipContent } from '../../shell/packs/useShipContent';
import { canTake, resolveEnemy } from '../../../content/resolve/enemy';
import { resolveTrait } from '../../../content/resolve/trait';
import type { EnemyEntry } from '../../../content/enemy-schema';

interface Picks {
  ship: string;
  /** Null leaves it to chance. */
  enemy: string | null;
  hazard: string;
  traits: string[];
}

interface Contenders {
  ship: ShipDesign;
  enemy: EnemyEntry | null;
  hazard: HazardSpec;
  /** The enemy's ship or, if that is left to chance, each that it could be. */
  candidates: ShipSpec[];
  traits: TraitSpec[];
}

/** Outlives the screen, so that a rematch starts from the last picks. */
export const usePicks = create<Picks>(() => ({ ...SKIRMISH_DEFAULTS, traits: [] }));

export function useTraits(): TraitSpec[] {
  const content = useShipContent();
  return useMemo(() => content.traits.map((trait) => resolveTrait(trait, content)), [content]);
}

/** A pick whose pack has since been switched off gives way to the first of its kind, or to chance. */
export function useContenders(): Contenders {
  const content = useShipContent();
  const [picks, all] = [usePicks(), useTraits()];
  return useMemo(() => {
    const { ships, enemies, hazards } = content;
    const enemy = enemies.find(({ id }) => id === picks.enemy) ?? null;
    const designs = enemy ? [enemy] : enemies.filter(({ captain }) => !captain);
    const candidates = designs.map((design) => resolveEnemy(design, content).spec);
    const traits: TraitSpec[] = [];
    for (const trait of picks.traits.flatMap((picked) => all.filter(({ id }) => id === picked)))
      if (candidates.some((spec) => canTake(spec, [...traits, trait]))) traits.push(trait);
    return {
      ship: ships.find(({ id }) => id === picks.ship) ?? itemAt(ships, 0),
      enemy,
      hazard: hazards.find(({ id }) => id === picks.hazard) ?? itemAt(hazards, 0),
      candidates,
      traits,
    };
  }, [content, picks, all]);
}

/** The enemy is drawn here, so that the fight's link names the ship that was met. */
export function launchPicks({ ship, candidates, hazard, traits }: Contenders): Promise<void> {
  const enemy = Random.fromSeed(freshSeed()).pick(candidates.filter((spec) => canTake(spec, traits))).id;
  const given = traits.length > 0 && { traits: traits.map(({ id }) => id).join(',') };
  return launch({ scenario: 'skirmish', options: { ship: ship.id, enemy, hazard: hazard.id, ...given } });
}
