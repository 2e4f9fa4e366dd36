import { Random } from '../../kernel/random';
import { allowsFlashes } from '../theme/comfort';
import type { Pen } from './pen/shapes';

const MOST_EFFECTS = 200;

/** Something brief that is only seen. Its whole look follows from its progress, which runs from 0 to 1. */
export interface VisualEffect {
  lifeMs: number;
  delayMs?: number;
  /** A burst of light, left out for a player who has asked for none. */
  isFlash?: boolean;
  paint(pen: Pen, progress: number): void;
}

/** The effects now playing in one world. */
export class VisualEffects {
  /** For looks alone: drawing from it never changes a game. */
  readonly random = Random.fromSeed('effects');
  #playing: { effect: VisualEffect; startMs: number }[] = [];
  #nowMs = 0;

  add(...effects: VisualEffect[]): void {
    const added = effects
      .filter(({ isFlash }) => !isFlash || allowsFlashes())
      .map((effect) => ({ effect, startMs: this.#nowMs + (effect.delayMs ?? 0) }));
    this.#playing = [...this.#playing, ...added].slice(-MOST_EFFECTS);
  }

  advance(elapsedMs: number): void {
    this.#nowMs += elapsedMs;
    this.#playing = this.#playing.filter(({ effect, startMs }) => this.#nowMs < startMs + effect.lifeMs);
  }

  paint(pen: Pen): void {
    for (const { effect, startMs } of this.#playing) {
      if (this.#nowMs < startMs) continue;
      pen.save();
      effect.paint(pen, (this.#nowMs - startMs) / effect.lifeMs);
      pen.restore();
    }
  }
}
