// Life that tells nothing, such as breathing and flames. It stands still under Reduce motion.
import { wake } from '../../store/game/frame-loop';
import { allowsMotion } from '../theme/comfort';

const AMBIENT_FRAME_MS = 125;
const IDLE_POSES = 12;
/** Figures change pose up to this far apart, so that at full rate no one frame has to paint them all. */
const STAGGER_MS = 100;

let timer: ReturnType<typeof setTimeout> | null = null;

/** Reading it asks for a frame in a while, so a world at rest is drawn slowly, and only if something in it lives. */
export function ambientMs(): number {
  if (!allowsMotion()) return 0;
  const nowMs = performance.now();
  timer ??= setTimeout(onAmbientFrame, AMBIENT_FRAME_MS - (nowMs % AMBIENT_FRAME_MS));
  return nowMs;
}

/**
 * A time that swings back and forth over a few values near `phaseMs`, so that a figure has few poses, and each can be a
 * sprite. Figures with different phases turn back at different moments.
 */
export function idleMs(phaseMs: number): number {
  const last = IDLE_POSES - 1;
  const first = Math.floor(Math.abs(phaseMs)) % last;
  const turns = Math.floor((ambientMs() + (Math.abs(phaseMs) % STAGGER_MS)) / AMBIENT_FRAME_MS);
  const pose = last - Math.abs(last - ((first + turns) % (last * 2)));
  return phaseMs + (pose - first) * AMBIENT_FRAME_MS;
}

function onAmbientFrame(): void {
  timer = null;
  wake();
}
