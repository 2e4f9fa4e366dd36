// Plays a run's latest fight again, and takes its figures. It works over the contract, for a nested game as for any.
import { type InnerGame, type Message, STEPS_PER_SECOND } from '../kernel/contract';
import { sumOf } from '../kernel/lists';
import { entriesOf, lengthOf } from '../kernel/log';
import { copyRun } from '../kernel/run';
import { type Entry, type Ledger, ledgersOf, type Reviewer, type GraphLine } from './debrief/reviewer';
import type { GameRun } from './game';
import { movesOf, type Timeline, timelineOf } from './replay/timeline';

const shipReviewer = async () => (await import('./debrief/ship')).shipReviewer;
const battleReviewer = async () => (await import('./debrief/battle')).battleReviewer;

/** By a scenario's id, or by the name that a game has when nested. Any other scenario is debriefed by what it nests. */
const LENSES: Record<string, () => Promise<Reviewer>> = {
  ship: shipReviewer,
  classic: shipReviewer,
  skirmish: shipReviewer,
  tactics: battleReviewer,
  boarding: battleReviewer,
  derelict: async () => (await import('./debrief/battle')).derelictReviewer,
  hockey: async () => (await import('./debrief/match')).matchReviewer,
};

export interface Plotted extends Pick<GraphLine, 'name' | 'tone'> {
  /** One for each of the debrief's `times`. */
  values: number[];
}

export interface Stretch {
  name: string;
  /** On the debrief's clock. */
  from: number;
  to: number;
  /** The harm done in it. */
  ledgers: Ledger[];
  /** The whole run, as it was when the stretch began. */
  run: GameRun;
}

export interface Debrief {
  unit: Reviewer['unit'];
  times: number[];
  graphs: { title: string; inLanes: boolean; lines: Plotted[] }[];
  ledgers: Ledger[];
  explanation: string;
  /** Null if no harm was done. */
  worst: Stretch | null;
}

interface DebriefOptions {
  /** A copy of the run from before the fight, which saves playing all that came before it. */
  earlier?: GameRun;
  /** Told the share done, every so often. The work waits for it, so it can let a page breathe, or throw to stop. */
  onProgress?: (share: number) => Promise<void> | void;
}

const MOVES_BETWEEN_REPORTS = 16;

type Move = (run: GameRun) => Promise<void> | void;
type TimedEntry = Entry & { t: number };

/** Null if the run holds no fight. */
export async function debriefOf(run: GameRun, { earlier, onProgress }: DebriefOptions = {}): Promise<Debrief | null> {
  const timeline = timelineOf(run, earlier);
  const firstMove = movesOf(timeline.first);
  const move: Move = (moved) => {
    timeline.move(moved);
    const made = movesOf(moved) - firstMove;
    return made % MOVES_BETWEEN_REPORTS === 0 ? onProgress?.(made / (timeline.lastMove - firstMove)) : undefined;
  };
  const found = await findFight(run, timeline, move);
  const reviewer = found && (await LENSES[found.last.game]?.());
  return found && reviewer ? follow(found, reviewer, timeline, move) : null;
}

/** The run's own game if it has a reviewer, and else the one nested in it now. */
function fightIn({ game: { recipe, simulation, setup }, state }: GameRun): InnerGame | null {
  if (recipe.scenario in LENSES) return { game: recipe.scenario, place: '', simulation, setup, state };
  return simulation.inner?.(state) ?? null;
}

interface Found {
  start: GameRun;
  last: InnerGame;
}

/** The fight that the run is in, or else the last that it left. */
async function findFight(run: GameRun, timeline: Timeline, move: Move): Promise<Found | null> {
  const current = fightIn(run);
  const cursor = copyRun(timeline.first);
  let found: Found | null = null;
  for (;;) {
    const fight = fightIn(cursor);
    if (current && fight?.place === current.place) return { start: cursor, last: current };
    // The cursor changes in place, so this state goes on to be the fight's last.
    if (fight && fight.place !== found?.last.place) found = { start: copyRun(cursor), last: fight };
    if (movesOf(cursor) >= timeline.lastMove) return found;
    const report = move(cursor);
    if (report) await report;
  }
}

async function follow({ start, last }: Found, reviewer: Reviewer, timeline: Timeline, move: Move): Promise<Debrief> {
  const watcher = reviewer.watch(last.setup, last.simulation.summary(last.state, last.setup));
  const samples: { t: number; time: number; values: Map<GraphLine, number> }[] = [];
  const entries: TimedEntry[] = [];
  const lines = watcher.graphs.flatMap((graph) => graph.lines);
  const cursor = copyRun(start);
  const { state } = fightIn(cursor) ?? last;
  const stepsPerUnit = reviewer.unit === 'second' ? STEPS_PER_SECOND : 1;

  function sample(): void {
    const summary = last.simulation.summary(state, last.setup);
    const time = reviewer.clock?.(summary) ?? (cursor.t - start.t) / stepsPerUnit;
    watcher.see?.(summary);
    if (samples.at(-1)?.time === time) samples.pop();
    samples.push({ t: cursor.t, time, values: new Map(lines.map((line) => [line, line.read(summary)])) });
  }
  /** What the parent of a nested game reports is not marked. */
  const isOwn = (event: Message) => last.place === '' || 'game' in event;

  sample();
  while (movesOf(cursor) < timeline.lastMove && fightIn(cursor)?.place === last.place) {
    const [heard, before] = [lengthOf(cursor.events), cursor.t];
    const report = move(cursor);
    if (report) await report;
    for (const { t, event } of entriesOf(cursor.events, heard))
      if (isOwn(event)) entries.push(...watcher.hear(event).map((entry) => ({ ...entry, t })));
    // Orders given before the first step belong to the first sample.
    if (cursor.t === start.t || (cursor.t > before && (cursor.t - start.t) % reviewer.stepsPerSample === 0)) sample();
  }
  sample();

  const harms = entries.filter(({ harm }) => harm > 0);
  const span = worstSpan(harms, reviewer.stretch.steps, start.t, cursor.t);
  const timeAt = (t: number) =>
    reviewer.clock ? (samples.find((each) => each.t >= t)?.time ?? 0) : (t - start.t) / stepsPerUnit;
  const ledgers = ledgersOf(reviewer.ledgers, entries);
  return {
    unit: reviewer.unit,
    times: samples.map(({ time }) => time),
    graphs: watcher.graphs.map(({ title, inLanes = false, lines: own }) => ({
      title,
      inLanes,
      lines: own.map((line) => ({
        name: line.name,
        tone: line.tone,
        values: samples.map(({ values }) => values.get(line) ?? 0),
      })),
    })),
    ledgers,
    explanation: watcher.explain(ledgers),
    worst: span && {
      name: reviewer.stretch.name,
      from: timeAt(span.from),
      to: timeAt(span.to),
      ledgers: ledgersOf(reviewer.ledgers, within(harms, span)),
      run: span.from === start.t ? start : timeline.at(span.from),
    },
  };
}

interface Span {
  from: number;
  to: number;
}

/** It ends on a blow, which leaves a retry the longest run-up. Of equals it is the first, while there is more to save. */
function worstSpan(harms: TimedEntry[], steps: number, firstT: number, lastT: number): Span | null {
  let worst: Span | null = null;
  let most = 0;
  for (const { t } of harms) {
    const from = Math.max(firstT, t - steps);
    const span = { from, to: Math.min(lastT, from + steps) };
    const sum = sumOf(within(harms, span), ({ harm }) => harm);
    if (sum > most) [worst, most] = [span, sum];
  }
  return worst;
}

function within(harms: TimedEntry[], { from, to }: Span): TimedEntry[] {
  return harms.filter(({ t }) => t > from && t <= to);
}
