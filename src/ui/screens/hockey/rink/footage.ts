import type { BodySummary, MatchSummary } from '../../../../sims/hockey/summary';
import { VisualEffects } from '../../../render/visual-effects';
import { type Point, pointBetween } from '../../../render/geometry';

const FADE_STEPS = 20;
export const TRAIL_STEPS = 26;

/** The match at one instant, which may lie between two steps. */
export interface Moment {
  /** The game's age in steps and parts of one. */
  steps: number;
  summary: MatchSummary;
  bodies: BodySummary[];
  puck: Point;
  /** Where the puck has lately been, oldest first. */
  trail: TrailPoint[];
  /** Those who stood elsewhere before lining up, and how much of them is left, from 1 to 0. */
  leaving: { bodies: BodySummary[]; opacity: number };
}

interface TrailPoint extends Point {
  steps: number;
  isLoose: boolean;
}

interface Seen {
  t: number;
  summary: MatchSummary;
}

/** Turns the steps of a match, live or replayed, into moments to paint. */
export class Footage {
  readonly effects = new VisualEffects();
  #before: Seen | null = null;
  #latest: Seen | null = null;
  #beforeLineUp: Seen | null = null;
  #trail: TrailPoint[] = [];

  /** The moment `fraction` of the way through step `t`, which ended as `summary` says. */
  momentAt(t: number, fraction: number, summary: MatchSummary): Moment {
    if (t !== this.#latest?.t) this.#see({ t, summary });
    const steps = t - 1 + fraction;
    const before = this.#before ?? { t: t - 1, summary };
    const share = (steps - before.t) / (t - before.t);
    const puck = pointBetween(before.summary.puck, summary.puck, share);
    if (steps !== this.#trail.at(-1)?.steps) {
      const recent = this.#trail.filter((point) => steps - point.steps < TRAIL_STEPS);
      this.#trail = [...recent, { ...puck, steps, isLoose: summary.puck.carrier === null }];
    }
    const gone = this.#beforeLineUp;
    const opacity = gone ? Math.min(1, Math.max(0, 1 - (steps - gone.t) / FADE_STEPS)) : 0;
    return {
      steps,
      summary,
      bodies: summary.bodies.map((body) => bodyBetween(before.summary, body, share)),
      puck,
      trail: this.#trail,
      leaving: { bodies: gone && opacity > 0 ? gone.summary.bodies : [], opacity },
    };
  }

  #see(seen: Seen): void {
    const latest = this.#latest;
    const hasLinedUp = seen.summary.phase === 'faceoff' && latest?.summary.phase !== 'faceoff';
    if (hasLinedUp) {
      this.#beforeLineUp = latest;
      this.#trail = [];
    }
    this.#before = hasLinedUp ? null : latest;
    this.#latest = seen;
  }
}

function bodyBetween(before: MatchSummary, body: BodySummary, share: number): BodySummary {
  const was = before.bodies.find(({ id }) => id === body.id) ?? body;
  return { ...body, ...pointBetween(was, body, share), facing: pointBetween(was.facing, body.facing, share) };
}
