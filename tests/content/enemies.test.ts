import { expect, test } from 'vitest';
import { resolveEnemy } from '../../src/content/resolve/enemy';
import { resolveTrait } from '../../src/content/resolve/trait';
import { SHIP_CONTENT } from '../../src/content/ship-content';
import { SECTORS } from '../../src/content/voyage-content';
import { sumOf } from '../../src/kernel/lists';
import { Random } from '../../src/kernel/random';
import { suits, withTraits } from '../../src/sims/ship/traits/give';
import { drawRack } from '../../src/sims/voyage/encounters/enemy-draws';
import { barsIn, scaled, TIERS } from '../../src/sims/voyage/encounters/enemy-strength';

const enemies = SHIP_CONTENT.enemies.map((entry) => resolveEnemy(entry, SHIP_CONTENT));
const traits = SHIP_CONTENT.traits.map((trait) => resolveTrait(trait, SHIP_CONTENT));
const poolOf = (enemy) => traits.filter(({ id }) => enemy.traits.includes(id));
const named = enemies.map((enemy) => [enemy.spec.id, enemy]);

test('there are forty ordinary designs, and every trait is in some pool', () => {
  expect(enemies.filter(({ captain }) => !captain).length).toBeGreaterThanOrEqual(40);
  expect(new Set(enemies.flatMap(poolOf)).size).toBe(traits.length);
});

test.each(SECTORS)('$id has one captain, and four ships or more in a trim of its own', ({ id }) => {
  const [own, others] = [true, false].map((isOwn) =>
    enemies.filter(({ sectors }) => sectors.length > 0 && (sectors[0] === id) === isOwn),
  );
  const trims = new Set(own.map(({ spec }) => spec.look.trim));
  expect(own.filter(({ captain }) => captain)).toHaveLength(1);
  expect(own.length).toBeGreaterThanOrEqual(5);
  expect(trims.size).toBe(1);
  expect(others.filter(({ spec }) => trims.has(spec.look.trim))).toEqual([]);
});

test.each(named)('%s is about as strong as its tier, at every tier', (_, { spec, tier, captain }) => {
  TIERS.forEach((usual, index) => {
    const ship = scaled(spec, tier, index + 1);
    const powerIn = (system) => ship.systems.find(({ id }) => id === system).power;
    expect(ship.hull / usual.hull).toBeGreaterThan(captain ? 1 : 0.8);
    expect(ship.hull / usual.hull).toBeLessThan(1.35);
    expect(barsIn(ship, 'shields')).toBeLessThanOrEqual(usual.shields + 1);
    expect(sumOf(ship.systems, ({ power }) => power)).toBeLessThanOrEqual(ship.reactor);
    // Scaled down, it keeps the bars for its heaviest gun.
    const heaviest = Math.max(...spec.weapons.map(({ draw }) => draw));
    expect(powerIn('weapons')).toBeLessThanOrEqual(Math.max(heaviest, usual.weapons + 1));
    expect(powerIn('weapons')).toBeGreaterThanOrEqual(usual.weapons - 1);
  });
});

test.each(named)('%s can take each trait of its pool, and a captain both at once', (_, enemy) => {
  const spec = { ...enemy.spec, weapons: SHIP_CONTENT.weapons.slice(0, 2) };
  expect(poolOf(enemy).filter((trait) => !suits(spec, trait))).toEqual([]);
  expect(poolOf(enemy).length).toBeGreaterThanOrEqual(2);
  for (const order of enemy.captain ? [poolOf(enemy), poolOf(enemy).toReversed()] : [])
    expect(withTraits(spec, order).traits).toHaveLength(2);
});

test('whatever a design draws fits its bars, and can harm a hull', () => {
  const random = Random.fromSeed('racks');
  const harms = (weapon) => weapon.hullDamage > 0 || (weapon.damage > 0 && !['ion', 'bomb'].includes(weapon.class));
  for (const { spec, tier, weaponPools } of enemies.filter((enemy) => enemy.weaponPools)) {
    for (let draw = 0; draw < 30; draw++) {
      const bars = Math.min(8, barsIn(scaled(spec, tier, Math.min(tier, 2)), 'weapons') + (draw % 6));
      const rack = drawRack(weaponPools, SHIP_CONTENT.weapons, { bars, slots: 4 }, random);
      expect([spec.id, bars, sumOf(rack, (weapon) => weapon.draw) <= bars, rack.some(harms)]).toEqual([
        spec.id,
        bars,
        true,
        true,
      ]);
    }
  }
});
