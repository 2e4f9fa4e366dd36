/** A 4-way grid whose cells are numbered row by row. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** What it costs to step between two neighbours: a whole number up to `MOST_STEP_COST`, or 0 if it cannot be done. */
  stepCost(from: number, to: number): number;
}

export interface Goal {
  isMet(cell: number): boolean;
  /** Steps still to go. It must never overestimate, nor change by more than 1 between neighbours. */
  estimate?(cell: number): number;
}

const MOST_STEP_COST = 14;

// Costs are small, so a ring of buckets serves as the priority queue.
const RING_SIZE = MOST_STEP_COST + 2;
const buckets: number[][] = Array.from({ length: RING_SIZE }, () => []);

// Scratch space for all searches. A stamp marks what the current one has touched, so nothing is ever cleared.
let stamps = new Float64Array(0);
let costs = new Int32Array(0);
let parents = new Int32Array(0);
let stamp = 0;

/** The cheapest way to a goal, as the cells after `start`; null if there is none. */
export function findRoute(grid: Grid, start: number, goal: Goal): number[] | null {
  const end = search(grid, [start], goal, Infinity);
  if (end === null) return null;
  const route: number[] = [];
  for (let cell = end; cell !== start; cell = parents[cell] ?? start) route.push(cell);
  return route.toReversed();
}

/** Every cell within the budget, `start` included, with its cost, cheapest first. */
export function findReach(grid: Grid, start: number, budget = Infinity): Map<number, number> {
  const reach = new Map<number, number>();
  const collect = (cell: number) => {
    reach.set(cell, costs[cell] ?? 0);
    return false;
  };
  search(grid, [start], { isMet: collect }, budget);
  return reach;
}

/** The cost of the cheapest way from any of the starts to a goal; null if there is none. */
export function findDistance(grid: Grid, starts: number[], goal: Pick<Goal, 'isMet'>): number | null {
  const end = search(grid, starts, goal, Infinity);
  return end === null ? null : (costs[end] ?? 0);
}

/** A* from the starts, to the first cell that meets the goal. The callbacks must not start another search. */
function search(grid: Grid, starts: number[], goal: Goal, budget: number): number | null {
  const { width, height } = grid;
  const open = prepare(width * height);
  const closed = open + 1;
  let waiting = 0;

  function offer(cell: number, cost: number, parent: number): void {
    if (cost > budget || (stamps[cell] === open && cost >= (costs[cell] ?? 0))) return;
    stamps[cell] = open;
    costs[cell] = cost;
    parents[cell] = parent;
    buckets[(cost + (goal.estimate?.(cell) ?? 0)) % RING_SIZE]?.push(cell);
    waiting += 1;
  }

  function tryStep(from: number, to: number): void {
    if (stamps[to] === closed) return;
    const cost = grid.stepCost(from, to);
    if (cost > 0) offer(to, (costs[from] ?? 0) + cost, from);
  }

  for (const start of starts) offer(start, 0, start);
  for (let priority = goal.estimate?.(starts[0] ?? 0) ?? 0; waiting > 0;) {
    const cell = buckets[priority % RING_SIZE]?.pop();
    if (cell === undefined) {
      priority += 1;
      continue;
    }
    waiting -= 1;
    if (stamps[cell] === closed) continue;
    stamps[cell] = closed;
    if (goal.isMet(cell)) return cell;
    const x = cell % width;
    if (cell >= width) tryStep(cell, cell - width);
    if (cell + width < width * height) tryStep(cell, cell + width);
    if (x > 0) tryStep(cell, cell - 1);
    if (x < width - 1) tryStep(cell, cell + 1);
  }
  return null;
}

/** Makes room for a search, and returns its stamp. The next number up marks the cells it has finished with. */
function prepare(cells: number): number {
  if (stamps.length < cells) {
    stamps = new Float64Array(cells);
    costs = new Int32Array(cells);
    parents = new Int32Array(cells);
  }
  for (const bucket of buckets) bucket.length = 0;
  stamp += 2;
  return stamp;
}
