// The shape of the summary: all that the player can see of a voyage.
import type { ReportedBattle } from '../../battle/summary';
import type { DerelictSummary } from '../../derelict/summary';
import type { MatchSummary } from '../../hockey/summary';
import type { FightSummary } from '../../ship/view/summary';
import type { FeatView } from '../feats/schema';
import type { DifficultyId, EventEffects, ReportLine, SceneOf, VoyageRecord } from '../schema';
import type { EndingView } from './ending-summary';
import type { MapView } from './map-summary';
import type { MemberView, RefitView, StoreView, Thing } from './refit-summary';
import type { SceneView, SubjectView } from './scene-summary';
import type { SeasonView } from './station-summary';

export type * from './ending-summary';
export type * from './map-summary';
export type * from './refit-summary';
export type * from './scene-summary';

/** What there is to see while no nested game is on. */
export interface Interlude {
  scene: SceneView;
  subject: SubjectView;
  map: MapView;
  refit: RefitView;
  crew: MemberView[];
  store: StoreView | null;
  season: SeasonView | null;
  feats: FeatView[];
  journal: VoyageRecord['journal'];
}

export interface PayView {
  lines: ReportLine[];
  spoils: EventEffects[];
  /** The gear and crew among them that there is room for, each with its price in a store. */
  things: { thing: Thing; price: number }[];
}

/** While a surrender is on offer: what accepting pays, and what their wreck would. */
export interface TermsView {
  accept: PayView;
  wreck: PayView;
}

export type EncounterView =
  | { encounterKind: null; encounter: null }
  | { encounterKind: 'ship'; encounter: FightSummary; flagshipPhase: number | null; terms: TermsView | null }
  | { encounterKind: 'tactics'; encounter: ReportedBattle }
  | {
      encounterKind: 'derelict';
      encounter: DerelictSummary;
      fleetGain: number;
      roomsToNextGain: number;
      /** What the ship would get of the team's scrap. */
      scrapKept: number;
    }
  | ({ encounterKind: 'hockey'; encounter: MatchSummary } & Pick<SceneOf<'hockey'>, 'wager' | 'watch'>);

export type VoyageSummary = EncounterView & {
  /** The nested game has ended, and waits for `leave_encounter`. */
  isEncounterOver: boolean;
  ship: { id: string; name: string };
  difficulty: DifficultyId;
  /** The one that waits at the end. */
  flagship: { id: string; name: string; description: string };
  rank: number;
  sector: number;
  sectorId: string;
  beacon: string;
  hull: number;
  maxHull: number;
  fuel: number;
  scrap: number;
  missiles: number;
  crew: { id: string; name: string; species: string; injured: boolean }[];
  interlude: Interlude | null;
  ending: EndingView | null;
};
