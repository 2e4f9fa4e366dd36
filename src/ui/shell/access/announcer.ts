// What a screen reader is told unasked. The logs on screen change too fast to be read out, so they stay silent.
import type { Tone } from '../../theme/palette';
import styles from './access.module.css';

/** Events that come together are told together. */
const GATHER_MS = 300;
/** About as long as a bulletin takes to say. */
const REST_MS = 4000;
const MOST_ITEMS = 3;
/** What is told first when there is too much to tell. */
const URGENCY: Partial<Record<Tone, number>> = { harm: 3, warn: 2, power: 1 };

const waiting = new Map<string, number>();
const region = Object.assign(document.createElement('div'), { ariaLive: 'polite', className: styles.unseen });
let isBusy = false;

/** Adds a line of a log to the next bulletin, unless its tone marks it as routine. */
export function announce(words: string, tone: Tone): void {
  if (tone === 'dim') return;
  waiting.set(words, URGENCY[tone] ?? 0);
  if (isBusy) return;
  isBusy = true;
  if (!region.isConnected) document.body.append(region);
  setTimeout(speak, GATHER_MS);
}

function speak(): void {
  const latestFirst = [...waiting].toReversed();
  const chosen = new Set(latestFirst.toSorted(([, a], [, b]) => b - a).slice(0, MOST_ITEMS));
  const bulletin = latestFirst.filter((item) => chosen.has(item)).toReversed();
  // A new text node, so that the same news twice is said twice.
  region.replaceChildren(bulletin.map(([words]) => words).join(' '));
  waiting.clear();
  isBusy = bulletin.length > 0;
  if (isBusy) setTimeout(speak, REST_MS);
}
