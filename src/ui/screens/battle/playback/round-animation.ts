// When each of a round's events is shown. Events keep the order of the log; only the walking overlaps.
import type { LoggedEvent } from '../../../../kernel/run';
import { isSameCell } from '../../../../sims/battle/grid/geometry';
import type { BattleEvent, Cell, Unit } from '../../../../sims/battle/schema';

const WALK = { pauseMs: 200, swarmPauseMs: 40, cellMs: 120, mostMs: 720, pushMs: 200 };
const STRIKE = { leadMs: 200, restMs: 260 };
const CAST = { leadMs: 380, restMs: 120 };
const DUEL_REST_MS = 700;
export const SHAKE_MS = 420;
const SWARM_HURRY = 0.4;
/** With more than this on the field, everyone moves as a swarm does. */
const CROWD = 24;
const LAST_REST_MS = 150;

/** How long the round waits after an event with no wind-up. Any other takes no time. */
const RESTS_MS: Partial<Record<BattleEvent['kind'], number>> = {
  target_unreachable: SHAKE_MS,
  too_far_for_melee: SHAKE_MS,
  out_of_range: SHAKE_MS,
  defended: 120,
  stunned: 200,
  death: 320,
  unit_fled: 350,
  health_potion_used: 600,
  healed: 200,
  item_equipped: 350,
  effect_started: 140,
  effect_damage: 220,
  terrain_changed: 200,
  thing_used: 320,
  spaced: 500,
  reinforcements_arrived: 600,
  fire_started: 300,
  fire_out: 200,
  weather_changed: 600,
  egg_hatched: 200,
};

export interface Span {
  startMs: number;
  endMs: number;
}

/** The span is its wind-up, such as a bolt's flight. The event is shown as that ends. */
export interface Beat extends Span {
  logged: LoggedEvent<BattleEvent>;
}

export interface Glide extends Span {
  unit: string;
  cells: Cell[];
  onFoot: boolean;
}

export class RoundAnimation {
  readonly beats: Beat[] = [];
  readonly glides: Glide[] = [];
  #cursorMs = 0;
  /** When everyone has come to a stop. */
  #stillMs = 0;
  /** The walk under way, from the cell that it has reached. */
  #walk: { unit: string; cells: Cell[] } | null = null;
  readonly #swarm: Set<string>;

  constructor(events: readonly LoggedEvent<BattleEvent>[], units: readonly Unit[]) {
    const isCrowded = units.filter(({ status }) => status === 'active').length > CROWD;
    this.#swarm = new Set(units.filter(({ size }) => isCrowded || size === 'small').map(({ id }) => id));
    for (const logged of events) this.#add(logged);
  }

  get lengthMs(): number {
    return Math.max(this.#cursorMs, this.#stillMs) + LAST_REST_MS;
  }

  #add(logged: LoggedEvent<BattleEvent>): void {
    const { event } = logged;
    const inSwarm = 'unit' in event && this.#swarm.has(event.unit);
    const hurry = inSwarm ? SWARM_HURRY : 1;
    switch (event.kind) {
      case 'movement_start':
        this.#walk = { unit: event.unit, cells: [event.from, ...event.path] };
        return this.#beat(logged, 0, inSwarm ? WALK.swarmPauseMs : WALK.pauseMs);
      case 'movement_complete':
        // The next to move takes its pause as this one arrives.
        this.#cursorMs += inSwarm ? this.#walkTo(event.to) * 0.1 : Math.max(0, this.#walkTo(event.to) - WALK.pauseMs);
        return this.#beat(logged, 0, 0);
      case 'pushed':
        this.#glide({ unit: event.unit, cells: [event.from, event.to], onFoot: false }, WALK.pushMs);
        return this.#beat(logged, 0, WALK.pushMs);
      case 'hit':
      case 'miss':
        if (event.kind === 'hit' && event.power) return this.#beat(logged, 0, STRIKE.restMs * SWARM_HURRY);
        if (event.parting && event.target === this.#walk?.unit) this.#walkTo(event.to);
        return this.#beatWhenStill(logged, STRIKE.leadMs, STRIKE.restMs * hurry);
      case 'duel':
        return this.#beatWhenStill(logged, STRIKE.leadMs, DUEL_REST_MS);
      case 'ability_used':
      case 'item_used':
        return this.#beatWhenStill(logged, CAST.leadMs, CAST.restMs);
      default:
        return this.#beatWhenStill(logged, 0, (RESTS_MS[event.kind] ?? 0) * hurry);
    }
  }

  #beat(logged: LoggedEvent<BattleEvent>, leadMs: number, restMs: number): void {
    this.beats.push({ logged, startMs: this.#cursorMs, endMs: this.#cursorMs + leadMs });
    this.#cursorMs += leadMs + restMs;
  }

  #beatWhenStill(logged: LoggedEvent<BattleEvent>, leadMs: number, restMs: number): void {
    this.#cursorMs = Math.max(this.#cursorMs, this.#stillMs);
    this.#beat(logged, leadMs, restMs);
  }

  /** Returns how long that takes. */
  #walkTo(cell: Cell): number {
    const steps = this.#walk?.cells.findIndex((other) => isSameCell(other, cell)) ?? 0;
    if (!this.#walk || steps < 1) return 0;
    const { unit, cells } = this.#walk;
    const takesMs = Math.min(WALK.mostMs, (steps + 1) * WALK.cellMs);
    this.#glide({ unit, cells: cells.slice(0, steps + 1), onFoot: true }, takesMs);
    this.#walk = { unit, cells: cells.slice(steps) };
    return takesMs;
  }

  #glide(glide: Omit<Glide, keyof Span>, takesMs: number): void {
    this.glides.push({ ...glide, startMs: this.#cursorMs, endMs: this.#cursorMs + takesMs });
    this.#stillMs = Math.max(this.#stillMs, this.#cursorMs + takesMs);
  }
}

/** From 0 to 1 within the span, and beyond those outside it. */
export function progressOf({ startMs, endMs }: Span, nowMs: number): number {
  return (nowMs - startMs) / (endMs - startMs);
}
