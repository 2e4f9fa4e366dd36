import { expect, test } from 'vitest';
import { range } from '../../../src/kernel/lists';
import { Random } from '../../../src/kernel/random';
import { drawByRarity } from '../../../src/sims/voyage/store/rarity';

const THINGS = [{ id: 'plain' }, { id: 'prize', rarity: 'rare' }];

test('a rare thing is seldom drawn at first, and more often later', () => {
  const random = Random.fromSeed('rarity');
  const prizesIn = (sector) => range(400).filter(() => drawByRarity(THINGS, 1, sector, random)[0].rarity).length;
  expect(prizesIn(1)).toBeLessThan(80);
  expect(prizesIn(5)).toBeGreaterThan(150);
});

test('nothing is drawn twice', () => {
  expect(drawByRarity([...THINGS, ...THINGS], 4, 1, Random.fromSeed('rarity'))).toHaveLength(2);
});
