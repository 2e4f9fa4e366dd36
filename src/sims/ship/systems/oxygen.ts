// Air moves on a ship with no Oxygen too, so its rules are in combat/air.ts.
import type { FightView } from '../view/summary';
import { defineSystem, oneOrTwoBars } from './define';

/** In percent: a captain turns Oxygen on below `start`, and off again at `stop`. */
const THIN_AIR = { start: 55, stop: 80, urgent: 30 };

export const oxygen = defineSystem({
  id: 'oxygen',
  orders: null,
  run: {},
  recharge: null,
  modifiers: [],
  sale: null,
  barPriceStep: 14,
  roomTiles: 2,
  posts: { 100: 1 },
  repairUrgency: 60,
  vitalBars: 1,
  // Before all else, so that no preset starts with the air off.
  presets: { attack: { 5: 1 }, brace: { 5: 1 }, run: { 5: 1 }, spare: {} },
  stances: { first: { 10: barsForAir }, attack: {}, steady: {}, brace: {}, run: {}, spare: { 50: 1 } },
  guess: { bars: oneOrTwoBars },
});

function barsForAir({ own }: FightView): number {
  if (own.crew.length + own.fallen.length === 0) return 0;
  if (own.air < THIN_AIR.urgent) return 2;
  return Number(own.air < (own.power.oxygen ? THIN_AIR.stop : THIN_AIR.start));
}
