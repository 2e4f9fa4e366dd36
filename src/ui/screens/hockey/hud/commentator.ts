import type { LogLine } from '../../../shell/log/EventLog';

/** A heavier remark cuts a lighter one short. Each is otherwise held long enough to read, at any speed. */
const AIRING = {
  routine: { rank: 0, holdMs: 1700 },
  notable: { rank: 1, holdMs: 2200 },
  big: { rank: 2, holdMs: 3500 },
};
/** Only a big moment cuts in sooner than this. */
const GLANCE_MS = 900;

export type Weight = keyof typeof AIRING;

export interface Remark extends LogLine {
  weight: Weight;
  /** The time left. Not known for what was said before the screen opened. */
  saidAt?: string;
}

/** Keeps two lines: the new remark, and the last one before it that was more than routine. */
export function addRemark(lines: Remark[], remark: Remark): void {
  const last = lines.pop();
  if (last && last.weight !== 'routine')
    lines[0] = { ...last, tone: 'dim', words: last.saidAt ? `${last.saidAt} · ${last.words}` : last.words };
  lines.push(remark);
}

/** Chooses, from any flood of events, the few that are spoken. Routine play is spoken at once or not at all. */
export function createCommentator() {
  let onAir: { weight: Weight; sinceMs: number } | null = null;
  let waiting: ReturnType<typeof setTimeout> | undefined;

  function stop(): void {
    clearTimeout(waiting);
    waiting = undefined;
  }

  function waitMsFor(weight: Weight): number {
    if (!onAir || weight === 'big') return 0;
    const { rank, holdMs } = AIRING[onAir.weight];
    return onAir.sinceMs + (AIRING[weight].rank > rank ? GLANCE_MS : holdMs) - performance.now();
  }

  function hear(remark: Remark, show: (remark: Remark) => void): void {
    const { weight } = remark;
    const waitMs = waitMsFor(weight);
    if (weight === 'routine' && (waitMs > 0 || waiting !== undefined)) return;
    function say(): void {
      stop();
      onAir = { weight, sinceMs: performance.now() };
      show(remark);
    }
    if (waitMs <= 0) return say();
    stop();
    waiting = setTimeout(say, waitMs);
  }

  return { hear, stop };
}
