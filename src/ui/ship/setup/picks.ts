import { create } from 'zustand';
import { SHIP_CONTENT } from '../../../content/ship-content';
import { freshSeed } from '../../../games/play';
import { SKIRMISH_DEFAULTS } from '../../../games/skirmish';
import { Random } from '../../../kernel/random';
import type { Hazard } from '../../../sims/ship/schema';
import { launch } from '../../../store/navigation';

interface Picks {
  ship: string;
  /** Null leaves it to chance. */
  enemy: string | null;
  hazard: Hazard;
}

/** Outlives the screen, so that a rematch starts from the last picks. */
export const usePicks = create<Picks>(() => SKIRMISH_DEFAULTS);

/** A random enemy is drawn here, so that the fight's link names the ship that was met. */
export function launchPicks(): Promise<void> {
  const { ship, enemy, hazard } = usePicks.getState();
  const met = enemy ?? Random.fromSeed(freshSeed()).pick(SHIP_CONTENT.enemies).id;
  return launch({ scenario: 'skirmish', options: { ship, enemy: met, hazard } });
}
