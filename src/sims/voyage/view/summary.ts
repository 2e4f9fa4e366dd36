// The shape of the summary: all that the player can see of a voyage.
import type { Outcome } from '../../../kernel/contract';
import type { Item, Sheet } from '../../crew/schema';
import type { DerelictSummary, HelpSummary } from '../../derelict/summary';
import type { MatchSummary } from '../../hockey/summary';
import type { AugmentSpec, DroneSpec, Perk, ShipSpec, WeaponSpec, Species } from '../../ship/schema';
import type { FightSummary } from '../../ship/view/summary';
import type { SystemId } from '../../ship/systems/list';
import type { ReportedBattle } from '../../battle/summary';
import type {
  BeaconKind,
  DifficultyId,
  Goods,
  EventEffects,
  EventSpeaker,
  ReportLine,
  RewardOption,
  SceneOf,
  Sector,
  VoyageRecord,
  Ware,
  Mount,
} from '../schema';
import type { MetView } from './met';
import type { Chip, SubjectView } from './scene-summary';
import type { SeasonView, StationView } from './station-summary';
import type { FeatView } from '../feats/schema';
import type { TreeNodeView } from './tree-summary';

export interface BeaconView {
  id: string;
  name: string;
  x: number;
  y: number;
  links: string[];
  /** Null while it is not known whether a ship waits there. Any other kind shows from afar. */
  kind: BeaconKind | null;
  /** Its id. Null until the ship has been within a jump of it. */
  hazard: string | null;
  /** The name of the quest that ends here. */
  quest: string | null;
  /** The named captain who waits here. `speaker` is the id of a portrait. */
  captain: { name: string; speaker: string } | null;
  isVisited: boolean;
  /** An event can open one anywhere, and the fleet closes one for good. */
  hasStore: boolean;
  /** Jumps until the fleet has it: 0 if it has, and 1 if it will be there when the ship arrives. */
  jumpsToFleet: number;
  jumpsToExit: number;
}

export interface MapView {
  sector: Sector;
  beacons: BeaconView[];
  trail: string[];
  /** The middle of the fleet's front, now and after the next jump. `frontAt` gives its curve. */
  fleetAt: number;
  fleetNext: number;
  /** The flagship waits at this sector's exit. */
  isLast: boolean;
  tree: TreeNodeView[][];
}

export interface ChoiceView {
  label: string;
  /** What is known of its result, and then what it needs and costs. */
  note: string | null;
  terms: string[];
  /** Its terms again, then its odds and what it may win or lose. */
  chips: Chip[];
  /** The id of the one of the crew whom it is about. */
  who: string | null;
  /** It is open only to some ships. */
  isSpecial: boolean;
  refusal: string | null;
}

interface SceneWords {
  title: string;
  text: string;
  lines: ReportLine[];
  next: 'fight' | 'muster' | null;
}

/** One of the things that a reward lets the player pick from. */
export interface OptionView {
  name: string;
  thing: Thing;
  /** Why it cannot be picked without replacing something. */
  noRoom: string | null;
  /** What it could replace, and the scrap that each would fetch. Crew fetch none. */
  replaceable: { id: string; name: string; thing: Thing; price: number }[];
}

export type DangerWord = 'easy' | 'fair' | 'risky' | 'deadly';

export interface TeamOption {
  crew: string[];
  /** Against the usual guards of this depth. Matched sides are 1. */
  rating: number;
  danger: DangerWord;
}

/** What a derelict like this one pays and costs, if the team enters every room. */
export interface StakesView {
  /** What the vault lets the player pick from. */
  options: RewardOption['kind'][];
  /** About this much would reach the ship. */
  scrap: number;
  fleetGain: number;
  /** If the fleet gains this many, it is here when the team comes back. */
  jumpsToFleet: number;
  help: HelpSummary[];
}

/** `depth` is how strong its monsters are, from 1 to 10. A boarding action cannot be passed by. */
export interface MusterView extends Pick<SceneOf<'muster'>, 'kind' | 'mission' | 'name' | 'depth' | 'rooms'> {
  mostCrew: number;
  /** Every team that could be sent, with its danger. Empty for a boarding action. */
  teams: TeamOption[];
  /** The ids of a sensible team. */
  proposed: string[];
  /** Null for a boarding action. */
  stakes: StakesView | null;
}

export type SceneView =
  /** `onward` is empty except at an exit. At the last one, the flagship waits. */
  | { kind: 'map'; onward: Sector[]; isFlagshipNear: boolean; isAdrift: boolean }
  | { kind: 'story'; id: string; title: string; text: string; choices: ChoiceView[] }
  /** `lines` have happened. `spoils` are what collecting gives. A `hail` is a named captain's greeting. */
  | ({ kind: 'report'; hail: { name: string; speaker: string; line: string } | null } & SceneWords)
  /** Collecting now would break up the `overflow`. Breaking up one that is `inTheWay` makes room. */
  | ({ kind: 'reward'; spoils: ReportLine[]; overflow: Offer[]; inTheWay: Offer[]; options: OptionView[] } & SceneWords)
  | MusterView
  | StationView;

export type Thing =
  | { kind: 'weapon'; spec: WeaponSpec }
  | { kind: 'drone'; spec: DroneSpec }
  | { kind: 'augment'; spec: AugmentSpec }
  | { kind: 'item'; spec: Item }
  | { kind: 'crew'; spec: Species }
  | { kind: 'system'; spec: { id: SystemId; name: string } };

export interface WareView extends Pick<Ware, 'kind' | 'price' | 'left'> {
  id: string;
  name: string;
  /** Null for fuel, missiles and hull. */
  thing: Thing | null;
  /** Why one of it cannot be bought now. */
  refusal: string | null;
}

/** A thing, and the scrap that it would fetch. */
export interface Offer {
  goods: Goods;
  id: string;
  price: number;
  thing: Thing;
}

export interface StoreView {
  wares: WareView[];
  /** What it would pay for each thing aboard. */
  offers: Offer[];
}

export interface UpgradeView {
  bars: number;
  mostBars: number;
  /** Of the next bar. */
  price: number | null;
}

/** How the weapons or the drones mounted stand against the bars of their system. */
export interface RackView {
  system: SystemId;
  bars: number;
  draw: number;
  /** For each slot, the bars that it lacks once those above it have theirs. */
  shortfalls: number[];
  isFull: boolean;
}

export interface RefitView {
  /** As it would start a fight. */
  spec: ShipSpec;
  reactor: UpgradeView;
  systems: (UpgradeView & { id: SystemId; broken?: number })[];
  /** There is scrap enough for some bar. */
  canUpgrade: boolean;
  /** The bars that could take power, and how many of them the reactor can run. */
  power: { wanted: number; supplied: number };
  racks: Record<Mount, RackView>;
  cargo: Extract<Thing, { kind: 'weapon' | 'drone' }>[];
  locker: Item[];
}

export interface MemberView {
  /** An injury is among its effects. */
  sheet: Sheet;
  species: Species;
  skills: { system: SystemId; level: number; percent: number }[];
  post: string;
  injured: boolean;
  perks: Perk[];
  /** They may take one of these, with `choose_perk`. Empty if they have nothing to choose. */
  perksOffered: Perk[];
}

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
