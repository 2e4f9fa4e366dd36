// The part of the summary that covers a voyage that is over.
import type { Outcome } from '../../../kernel/contract';
import type { ShipSpec, Species } from '../../ship/schema';
import type { FeatView } from '../feats/schema';
import type { EventSpeaker, Sector, VoyageRecord } from '../schema';
import type { MetView } from './met';

export interface EndingView {
  outcome: Outcome;
  score: number;
  scoreParts: { name: string; points: number }[];
  /** What decided the run, in a sentence, and then the facts that bear on it. */
  verdict: string;
  epilogue: string | null;
  /** What came of earlier choices, in the order that they were made. Empty unless it is won. */
  epilogueLines: {
    deed: string;
    text: string;
    /** Its id. */
    event: string;
    speaker: EventSpeaker | null;
    /** As for `dead`. Null if an old save did not keep them. */
    sector: number | null;
    stop: number | null;
  }[];
  /** `victory_` and the flagship's id, or else the `fate`. */
  endingId: string;
  reasons: string[];
  route: { sector: Sector; stops: VoyageRecord['legs'][number]['stops'] }[];
  fallen: string[];
  feats: FeatView[];
  met: MetView;
  /** What became of the ship. */
  fate: 'victory' | 'guns' | 'fire' | 'air' | 'adrift';
  /** The ship as it was at the last. */
  ship: Pick<ShipSpec, 'plan' | 'holds' | 'look'>;
  /** The flagship that waited, as it was at the first. */
  flagship: Pick<ShipSpec, 'id' | 'plan' | 'holds' | 'look'>;
  survivors: Remembered[];
  /** In the order that they died. `sector` is from 1, and `stop` is a place among its `stops`. */
  dead: (Remembered & { sector: number | null; stop: number | null })[];
}

export interface Remembered {
  name: string;
  /** Null if an old save did not keep it. */
  species: Pick<Species, 'id' | 'body' | 'skin'> | null;
  /** What they did, or how they died. */
  line: string;
}
