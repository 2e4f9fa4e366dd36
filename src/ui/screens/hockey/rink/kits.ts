import { memoised } from '../../../../kernel/memo';
import type { Side } from '../../../../sims/hockey/schema';

/** What the visitors change into when the colours clash: the first that does not. */
const CHANGE_COLOURS = ['#d9541e', '#1f78d1', '#232b3a'];
/** As a distance in red, green and blue, each from 0 to 255. */
const ALIKE_WITHIN = 120;
const TEXT_WHITENESS = 0.42;

interface Kit {
  jersey: string;
  /** Light enough to read on a dark panel. */
  text: string;
}

export type Kits = Record<Side, Kit>;

export const kitsOf = memoised(({ home, away }: Record<Side, { colour: string }>): Kits => {
  const visitors = [away.colour, ...CHANGE_COLOURS].find((colour) => !areAlike(colour, home.colour));
  return { home: kitOf(home.colour), away: kitOf(visitors ?? away.colour) };
});

function kitOf(jersey: string): Kit {
  const lighter = channelsOf(jersey).map((channel) => Math.round(channel + (255 - channel) * TEXT_WHITENESS));
  return { jersey, text: `#${lighter.map((channel) => channel.toString(16)).join('')}` };
}

function areAlike(one: string, other: string): boolean {
  const others = channelsOf(other);
  return Math.hypot(...channelsOf(one).map((channel, index) => channel - (others[index] ?? 0))) < ALIKE_WITHIN;
}

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
}
