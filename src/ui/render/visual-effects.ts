import { wake } from '../../store/game/frame-loop';
import { Random } from '../../kernel/random';
import { allowsFlashes } from '../theme/comfort';
import type { Pen } from './pen/shapes';
import { steady, Tween } from './tween';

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
  #playing: { effect: VisualEffect; ageMs: Tween }[] = [];

  get isMoving(): boolean {
    return this.#playing.length > 0;
  }

  add(...effects: VisualEffect[]): void {
    const added = effects
      .filter(({ isFlash }) => !isFlash || allowsFlashes())
      .map((effect) => ({ effect, ageMs: new Tween(-(effect.delayMs ?? 0), steady(1)) }));
    this.#playing = [...this.#playing, ...added].slice(-MOST_EFFECTS);
    wake();
  }

  advance(elapsedMs: number): void {
    for (const { effect, ageMs } of this.#playing) ageMs.moveTo(effect.lifeMs, elapsedMs);
    this.#playing = this.#playing.filter(({ ageMs }) => ageMs.isMoving);
  }

  paint(pen: Pen): void {
    for (const { effect, ageMs } of this.#playing) {
      if (ageMs.value < 0) continue;
      pen.save();
      effect.paint(pen, ageMs.value / effect.lifeMs);
      pen.restore();
    }
  }
}
