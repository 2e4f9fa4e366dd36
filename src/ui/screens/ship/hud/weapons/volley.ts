import type { OwnShipSummary, OwnWeaponSummary } from '../../../../../sims/ship/view/summary';

export function workingWeapons({ weapons }: OwnShipSummary): OwnWeaponSummary[] {
  return weapons.filter(({ status }) => status === 'charging' || status === 'full' || status === 'draining');
}

/** Every aimed weapon that is held has filled, so waiting longer gains nothing. */
export function isVolleyReady(ship: OwnShipSummary): boolean {
  const held = workingWeapons(ship).filter(({ hold, target }) => hold && target !== null);
  return held.length > 0 && held.every(({ status }) => status === 'full');
}
