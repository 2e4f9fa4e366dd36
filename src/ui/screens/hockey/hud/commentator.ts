/** A heavier remark cuts a lighter one short. Each is otherwise held long enough to read, at any speed. */
const AIRING = {
  routine: { rank: 0, holdMs: 1700 },
  notable: { rank: 1, holdMs: 2200 },
  big: { rank: 2, holdMs: 3500 },
};
/** Only a big moment cuts in sooner than this. */
const GLANCE_MS = 900;

export type Weight = keyof typeof AIRING;

export interface Remark {
  words: string;
  weight: Weight;
  /** Not known for what was said before the screen opened. */
  time?: string;
}

export interface Airtime {
  current: Remark;
  /** The last remark before it that was more than routine. */
  earlier: Remark | null;
}

/** Chooses, from any flood of events, the few that are spoken. Routine play is spoken at once or not at all. */
export function createCommentator(air: (airtime: Airtime) => void, opening?: Airtime) {
  let onAir: (Airtime & { sinceMs: number }) | null = opening ? { ...opening, sinceMs: -Infinity } : null;
  let waiting: ReturnType<typeof setTimeout> | undefined;

  function stop(): void {
    clearTimeout(waiting);
    waiting = undefined;
  }

  function say(current: Remark): void {
    stop();
    const earlier = onAir && (onAir.current.weight === 'routine' ? onAir.earlier : onAir.current);
    onAir = { current, earlier, sinceMs: performance.now() };
    air(onAir);
  }

  function waitMsFor(weight: Weight): number {
    if (!onAir || weight === 'big') return 0;
    const { rank, holdMs } = AIRING[onAir.current.weight];
    return onAir.sinceMs + (AIRING[weight].rank > rank ? GLANCE_MS : holdMs) - performance.now();
  }

  /** `compose` is called only for a remark that may be spoken. */
  function hear(weight: Weight, compose: () => Remark): void {
    const waitMs = waitMsFor(weight);
    if (weight === 'routine' && (waitMs > 0 || waiting !== undefined)) return;
    if (waitMs <= 0) return say(compose());
    stop();
    waiting = setTimeout(say, waitMs, compose());
  }

  return { hear, stop };
}
