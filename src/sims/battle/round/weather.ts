// Fire on the ground, and the rain that puts it out.
import { statOf, vulnerability } from '../../crew/sheet';
import type { Field } from '../grid/field';
import { distance, isSameCell, point } from '../grid/geometry';
import { fallIfNoHealth, wound } from './harm';
import type { Battle, BattleContext, Cell } from '../schema';
import { isSolid } from '../things/table';

export const FIRE_ROUNDS = 3;
/** Of full health, for ending a round in a fire. */
export const FIRE_PERCENT = 8;
const SPREAD_PERCENT = 30;

export function weatherIn(round: number, { storm }: Battle['rules']): Battle['weather'] {
  return storm && round >= storm[0] && round <= storm[1] ? 'thunderstorm' : 'clear';
}

export function canBurn(field: Field, cell: Cell): boolean {
  const { weather, fires = [] } = field.scene;
  return (
    weather !== 'thunderstorm' && !isSolid(field.terrainAt(...cell)) && !fires.some(({ at }) => isSameCell(at, cell))
  );
}

export function ignite(field: Field, touched: Cell[], { emit }: BattleContext): void {
  const cells = touched.filter((cell) => canBurn(field, cell));
  field.scene.fires = [
    ...(field.scene.fires ?? []),
    ...cells.map(([x, y]) => ({ at: [x, y] satisfies Cell, rounds: FIRE_ROUNDS })),
  ];
  if (cells.length > 0) emit({ kind: 'fire_started', cells });
}

/** Fires burn, spread and die down. Then the weather turns for the round to come. */
export function runWeather(battle: Battle, field: Field, context: BattleContext): void {
  const { random, emit } = context;
  const burning = battle.fires;
  for (const unit of burning.length > 0 ? field.active() : []) {
    if (!burning.some(({ at }) => distance(point(at), unit) === 0)) continue;
    const damage = Math.max(1, Math.floor((statOf(unit, 'health') * FIRE_PERCENT * vulnerability(unit, 'heat')) / 100));
    wound(unit, damage);
    emit({ kind: 'effect_damage', unit: unit.id, effect: 'burn', damage, health: unit.health });
    fallIfNoHealth(field, unit, context);
  }

  const weather = weatherIn(battle.round + 1, battle.rules);
  if (weather !== battle.weather) emit({ kind: 'weather_changed', weather });
  battle.weather = weather;
  const goesOut = ({ rounds }: Battle['fires'][number]) => rounds === 1 || weather === 'thunderstorm';
  battle.fires = burning.filter((fire) => !goesOut(fire)).map(({ at, rounds }) => ({ at, rounds: rounds - 1 }));
  if (burning.some(goesOut)) emit({ kind: 'fire_out', cells: burning.filter(goesOut).map(({ at }) => at) });
  for (const { at } of battle.fires)
    if (random.chance(SPREAD_PERCENT)) ignite(field, [random.pick(field.cellsAround(point(at), 1))], context);
}
