// The bookmaker.
import type { Side } from '../../hockey/schema';
import type { Voyage, VoyageSetup } from '../schema';

export const LEAST_STAKE = 5;
/** What the house pays back, over many matches that go as the odds expect. */
const RETURN_PERCENT = 90;

export function mostStake({ sector }: Voyage): number {
  return 15 + 10 * sector;
}

export function oddsOn({ home, away }: Record<Side, string>, side: Side, { odds }: VoyageSetup) {
  const rated = odds.find((pair) => pair.home === home && pair.away === away);
  const homePercent = rated?.homePercent ?? 50;
  const winPercent = side === 'home' ? homePercent : 100 - homePercent;
  return {
    winPercent,
    isRated: rated !== undefined,
    paysPercent: Math.max(100, Math.floor((100 * RETURN_PERCENT) / Math.max(1, winPercent))),
  };
}

/** Stake included. */
export function payoutOn(stake: number, { paysPercent }: { paysPercent: number }): number {
  return Math.floor((stake * paysPercent) / 100);
}
