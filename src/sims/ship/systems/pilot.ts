// The helm works through Engines, so its rules are in engines.ts.
import { ALL, defineSystem, oneOrTwoBars } from './define';

export const pilot = defineSystem({
  id: 'pilot',
  orders: null,
  run: {},
  recharge: null,
  modifiers: [],
  sale: null,
  barPriceStep: 14,
  roomTiles: 2,
  posts: { 10: 1 },
  repairUrgency: 30,
  vitalBars: 0,
  presets: { attack: {}, brace: { 50: ALL }, run: { 40: ALL }, spare: { 30: ALL } },
  stances: { first: {}, attack: {}, steady: {}, brace: { 50: ALL }, run: {}, spare: { 40: ALL } },
  guess: { bars: oneOrTwoBars },
});
