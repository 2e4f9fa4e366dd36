import { statOf } from '../crew/sheet';
import type { Unit } from '../battle/schema';
import type { Hero, PrologueSetup } from './schema';

export const SKIPPED_LOSS_PERCENT = 30;

export function heroesOf(units: Unit[]): Hero[] {
  return units.map(({ id, name, side, health, status }) => ({
    id,
    name,
    side,
    battalionSize: health,
    status: status === 'captured' ? 'captured' : 'free',
  }));
}

export function hasCaptives(heroes: Hero[]): boolean {
  return heroes.some(({ status }) => status === 'captured');
}

/** Captured friends are freed, the late heroes join whether or not they had arrived, and the villain is simply gone. */
export function heroesAfterVictory(units: Unit[], { villain }: PrologueSetup): Hero[] {
  return heroesOf(units).map((hero) => {
    if (hero.side === 'player') return { ...hero, status: 'free' };
    return { ...hero, battalionSize: 0, status: hero.id === villain ? 'vanished' : 'captured' };
  });
}

/** The fixed result of a battle that was not fought. */
export function heroesAfterSkipping(setup: PrologueSetup): Hero[] {
  const thinned = setup.lineup.units.map((unit) => {
    const men = statOf(unit, 'health');
    return { ...unit, health: men - Math.floor((men * SKIPPED_LOSS_PERCENT) / 100) };
  });
  return heroesAfterVictory(thinned, setup);
}
