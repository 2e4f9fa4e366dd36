import { keepFullCombat } from './loaded';
import type * as parts from './parts';

type Parts = typeof parts;

declare module './loaded' {
  interface FullCombat extends Parts {}
}

export async function loadFullCombat(): Promise<void> {
  keepFullCombat(await import('./parts'));
}
