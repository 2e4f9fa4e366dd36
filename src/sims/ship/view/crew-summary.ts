// The part of the summary that covers the crew.
import type { CrewAbility } from '../modifiers/crew-ability';
import type { BySystem, Side, Task } from '../schema';
import type { Point } from '../state/deck';

/** The point is in tiles, on the deck of the ship that they are aboard. */
export interface CrewSummary extends Point {
  id: string;
  name: string;
  species: string;
  /** Their place in the crew list that the fight began with. */
  number: number;
  aboard: Side;
  room: string;
  health: number;
  maxHealth: number;
  /** What their blow is worth, before defense. */
  strength: number;
  nearDeath: boolean;
  /** Losing health for lack of air. */
  suffocating: boolean;
  /** By the other ship's Mind control. */
  controlled: boolean;
  task: Task;
  /** The room being walked to, or stood in. */
  destination: string;
  /** The middles of the tiles still to walk. Of the other side's crew, only the next. */
  route: Point[];
  stepsPerTile: number;
  station: string | null;
  /** What they add to each system that they have manned, in percent. */
  skills: BySystem | null;
  /** How fast they mend, where a human is 1. */
  repairSpeed: number | null;
  /** Sent somewhere by name, so the standing order leaves them be. */
  posted: boolean | null;
  /** Null if they have none, and for the other side's crew. */
  ability: AbilitySummary | null;
  /** The abilities that are working on them. */
  boosts: BoostSummary[];
}

export interface AbilitySummary {
  name: string;
  reach: CrewAbility['reach'];
  /** The ids of its deeds, and then of the stats that it changes. */
  effects: string[];
  /** How long it lasts, and how soon it can be used again, with their perks. */
  seconds: number;
  cooldown: number;
  stepsToReady: number;
  /** Why it cannot be used now. */
  refusal: string | null;
  /** The ids of those whom it would help or strike now. */
  targets: string[];
}

export interface BoostSummary {
  /** The id of the species whose ability it is. */
  species: string;
  stepsLeft: number;
  /** It ends if they move. */
  holdsRoom: boolean;
}

/** One of the fallen who waits in a Clone bay. Both times are at its present power. */
export interface CloneSummary extends Pick<CrewSummary, 'id' | 'name' | 'number'> {
  /** From 0 to 1. */
  growth: number;
  /** The first is null while the bay is not working, and the second while it is. */
  stepsToReturn: number | null;
  stepsToLoss: number | null;
}
