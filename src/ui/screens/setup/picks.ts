import { create } from 'zustand';
import { freshSeed } from '../../../games/play';
import { SKIRMISH_DEFAULTS } from '../../../games/scenarios/skirmish';
import { itemAt } from '../../../kernel/lists';
import { Random } from '../../../kernel/random';
import type { EnemyDesign, HazardSpec, ShipDesign } from '../../../sims/ship/schema';
import { launch } from '../../../store/navigation/navigation';
import { useShipContent } from '../../shell/packs/useShipContent';

interface Picks {
  ship: string;
  /** Null leaves it to chance. */
  enemy: string | null;
  hazard: string;
}

/** Outlives the screen, so that a rematch starts from the last picks. */
export const usePicks = create<Picks>(() => SKIRMISH_DEFAULTS);

/** A pick whose pack has since been switched off gives way to the first of its kind, or to chance. */
export function useContenders(): { ship: ShipDesign; enemy: EnemyDesign | null; hazard: HazardSpec } {
  const { ships, enemies, hazards } = useShipContent();
  const picks = usePicks();
  return {
    ship: ships.find(({ id }) => id === picks.ship) ?? itemAt(ships, 0),
    enemy: enemies.find(({ id }) => id === picks.enemy) ?? null,
    hazard: hazards.find(({ id }) => id === picks.hazard) ?? itemAt(hazards, 0),
  };
}

/** The enemy is drawn here, so that the fight's link names the ship that was met. */
export function launchPicks(ship: ShipDesign, enemies: EnemyDesign[], hazard: HazardSpec): Promise<void> {
  const enemy = Random.fromSeed(freshSeed()).pick(enemies).id;
  return launch({ scenario: 'skirmish', options: { ship: ship.id, enemy, hazard: hazard.id } });
}
