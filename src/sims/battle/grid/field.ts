import { findReach, type Grid } from '../../../kernel/grid-search';
import { TERRAIN } from '../../crew/schema';
import { type Body, cellsOf, distance, LARGE_SPAN, spanOf } from './geometry';
import { type Ground, groundOf } from './ground';
import type { Battle, Cell, Side, Unit } from '../schema';
import { type Thing, thingMarked } from '../things/table';

const QUARTERS = 4;
const SIDE_CODES = { player: 1, enemy: 2 };

/** What the field needs of a battle. A summary has it too, so previews ask the same rules. */
export type FieldState = Pick<Battle, 'map' | 'units' | 'rules'> &
  Partial<Pick<Battle, 'weather' | 'fires' | 'objective'>>;
type Walker = Body & { side: Side };
/** What it costs one walker to enter a cell, or 0 if it cannot. */
type EntryCosts = (index: number) => number;

/** A battle's map and who is standing where, laid out for searching. It is rebuilt from the state, never saved. */
export class Field {
  readonly scene: FieldState;
  readonly width: number;
  readonly height: number;
  readonly #byId = new Map<string, Unit>();
  /** For each cell: the quarters of it that are taken, and by which side. */
  readonly #taken: Uint8Array;
  readonly #holders: Uint8Array;
  #ground: Ground;

  constructor(scene: FieldState) {
    this.scene = scene;
    this.height = scene.map.length;
    this.width = scene.map[0]?.length ?? 0;
    this.#ground = groundOf(scene.map);
    for (const unit of scene.units) this.#byId.set(unit.id, unit);
    this.#taken = new Uint8Array(this.width * this.height);
    this.#holders = new Uint8Array(this.width * this.height);
    for (const unit of this.active()) this.put(unit);
  }

  active(side?: Side): Unit[] {
    return this.scene.units.filter((unit) => unit.status === 'active' && (side === undefined || unit.side === side));
  }

  enemiesOf({ side }: Walker): Unit[] {
    return this.active(side === 'player' ? 'enemy' : 'player');
  }

  /** Everyone else who is active within this many cells. In a big battle, far fewer than either side. */
  around(unit: Unit, cells: number): Unit[] {
    const self = { at: unit.at, size: unit.size };
    return this.scene.units.filter(
      (other) => distance(self, other) <= cells && other !== unit && other.status === 'active',
    );
  }

  alliesOf(unit: Unit): Unit[] {
    return this.active(unit.side).filter((other) => other !== unit);
  }

  find(id: string | null | undefined): Unit | undefined {
    return id ? this.#byId.get(id) : undefined;
  }

  findActive(id: string | null | undefined): Unit | undefined {
    const unit = this.find(id);
    return unit?.status === 'active' ? unit : undefined;
  }

  indexOf(cell: Cell): number {
    return cell[1] * this.width + cell[0];
  }

  cellAt(index: number): Cell {
    return [index % this.width, Math.floor(index / this.width)];
  }

  contains([x, y]: Cell): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** Off the map is wall. */
  terrainAt(x: number, y: number): string {
    return this.scene.map[y]?.[x] ?? TERRAIN.wall;
  }

  get things(): readonly Cell[] {
    return this.#ground.things;
  }

  thingAt([x, y]: Cell): Thing | undefined {
    return thingMarked(this.terrainAt(x, y));
  }

  blocksSight(x: number, y: number): boolean {
    return x < 0 || x >= this.width || this.#ground.opaque[y * this.width + x] !== 0;
  }

  /** A wall, or an airlock in one. */
  isWalled(cell: Cell): boolean {
    return this.blocksSight(...cell) && !(this.contains(cell) && this.isShut(this.indexOf(cell)));
  }

  isShut(index: number): boolean {
    return this.#ground.shut[index] === 1;
  }

  setTerrain([x, y]: Cell, terrain: string): void {
    this.scene.map = this.scene.map.map((row, index) =>
      index === y ? row.slice(0, x) + terrain + row.slice(x + 1) : row,
    );
    this.#ground = groundOf(this.scene.map);
  }

  isEmpty(cell: Cell): boolean {
    return this.#taken[this.indexOf(cell)] === 0;
  }

  /** Cells on the map within `reach` of a body, its own included. */
  cellsAround(body: Body, reach: number): Cell[] {
    const [left, top] = body.at;
    const far = spanOf(body) - 1 + reach;
    const cells: Cell[] = [];
    for (let y = Math.max(0, top - reach); y <= Math.min(this.height - 1, top + far); y++) {
      for (let x = Math.max(0, left - reach); x <= Math.min(this.width - 1, left + far); x++) {
        if (distance(body, { at: [x, y], size: 'medium' }) <= reach) cells.push([x, y]);
      }
    }
    return cells;
  }

  put(walker: Walker): void {
    this.#mark(walker, 1);
  }

  lift(walker: Walker): void {
    this.#mark(walker, -1);
  }

  /** Runs `act` with the walkers' cells counted as free, so that nobody is in their own way. */
  without<Value>(walkers: Walker[], act: () => Value): Value {
    for (const walker of walkers) this.lift(walker);
    const value = act();
    for (const walker of walkers) this.put(walker);
    return value;
  }

  /** The walker must have been lifted first. */
  canStand(walker: Walker, at: Cell): boolean {
    const costOf = this.#entryCosts(walker, true);
    if (walker.size !== 'large') return this.#costAt(costOf, at[0], at[1]) > 0;
    return cellsOf({ at, size: walker.size }).every(([x, y]) => this.#costAt(costOf, x, y) > 0);
  }

  /** The map as this walker finds it: `crowded` with everyone where they stand, or else with only its walls. */
  gridFor(walker: Walker, crowded: boolean): Grid {
    const { width, height } = this;
    const costOf = this.#entryCosts(walker, crowded);
    const stepCost =
      walker.size === 'large'
        ? (from: number, to: number) => this.#largeStepCost(costOf, from, to)
        : (_: number, to: number) => costOf(to);
    return { width, height, stepCost };
  }

  /** Every cell that the walker could get to if nobody were in the way. */
  regionOf(walker: Walker): Map<number, number> {
    const [start, span] = [this.indexOf(walker.at), spanOf(walker)];
    const side = this.things.length > 0 ? walker.side : 'player';
    const known = this.#ground.regions.find(
      (region) => region.span === span && region.side === side && region.cells.has(start),
    );
    if (known) return known.cells;
    const cells = findReach(this.gridFor(walker, false), start);
    this.#ground.regions.push({ span, side, cells });
    return cells;
  }

  #mark(walker: Walker, sign: 1 | -1): void {
    const corner = this.indexOf(walker.at);
    const span = spanOf(walker);
    for (let part = 0; part < span * span; part++) {
      const index = corner + Math.floor(part / span) * this.width + (part % span);
      this.#taken[index] = (this.#taken[index] ?? 0) + sign * (walker.size === 'small' ? 1 : QUARTERS);
      this.#holders[index] = SIDE_CODES[walker.side];
    }
  }

  #costAt(costOf: EntryCosts, x: number, y: number): number {
    return x >= 0 && x < this.width ? costOf(y * this.width + x) : 0;
  }

  /** A search asks for every cell that it touches, so all that is the same for each is read here, once. */
  #entryCosts({ side, size }: Walker, crowded: boolean): EntryCosts {
    const { costs, shut } = this.#ground;
    const taken = this.#taken;
    const holders = this.#holders;
    const isStopped = side === 'enemy';
    const sharesWith = size === 'small' ? SIDE_CODES[side] : -1;
    return (index) => {
      if (isStopped && shut[index] === 1) return 0;
      const quarters = crowded ? (taken[index] ?? 0) : 0;
      return quarters === 0 || (holders[index] === sharesWith && quarters < QUARTERS) ? (costs[index] ?? 0) : 0;
    };
  }

  /** Only the leading edge enters new cells. The worst of them sets the cost. */
  #largeStepCost(costOf: EntryCosts, from: number, to: number): number {
    const [x, y] = this.cellAt(to);
    const lead = to > from ? LARGE_SPAN - 1 : 0;
    const isSideways = Math.abs(to - from) === 1;
    let worst = 1;
    for (let along = 0; along < LARGE_SPAN; along++) {
      const cost = this.#costAt(costOf, x + (isSideways ? lead : along), y + (isSideways ? along : lead));
      if (cost === 0) return 0;
      worst = Math.max(worst, cost);
    }
    return worst;
  }
}
