import { wake } from '../../store/game/frame-loop';
import { allowsMotion } from '../theme/comfort';

const AMBIENT_FRAME_MS = 100;

let timer: ReturnType<typeof setTimeout> | null = null;

/**
 * The clock for life that tells nothing, such as breathing and flames. It stands still under Reduce motion.
 * Reading it asks for another frame in a while, so a world at rest is drawn slowly, and only if something in it lives.
 */
export function ambientMs(): number {
  if (!allowsMotion()) return 0;
  timer ??= setTimeout(() => {
    timer = null;
    wake();
  }, AMBIENT_FRAME_MS);
  return performance.now();
}
