// How a ship system is shown. Every part must be given: one that does not apply is null or empty.
import type { LucideIcon } from 'lucide-react';
import type { Rules, ShipCommand, ShipSetup, Side } from '../../../../sims/ship/schema';
import type { SystemEvents } from '../../../../sims/ship/schema/added';
import type { DeckRoom } from '../../../../sims/ship/state/deck';
import type { SystemId } from '../../../../sims/ship/systems/list';
import type {
  CrewSummary,
  FightSummary,
  OwnShipSummary,
  ShipSummary,
  SystemSummary,
} from '../../../../sims/ship/view/summary';
import type { Hull } from '../../../art/hull/hull-shape';
import type { SoundName, Voice } from '../../../audio/sounds';
import type { Action } from '../../../input/bindings';
import type { Box, Point } from '../../../render/geometry';
import type { IconData } from '../../../render/pen/icon';
import type { Pen } from '../../../render/pen/shapes';
import type { VisualEffect } from '../../../render/visual-effects';
import { secondsIn } from '../../../shell/game/clock';
import type { Tone } from '../../../theme/palette';

export interface SystemDisplay<Id extends SystemId = SystemId> {
  id: Id;
  colour: string;
  /** In the page, and painted on its room. */
  Icon: LucideIcon;
  roomIcon: IconData;
  /** Its rule, for its tooltip and the help. */
  help: (rules: Rules) => string;
  /** What it is for, with no figures, on its card in a store. Without it, the card has the help. */
  gist?: string;
  /** What its power buys now, in a word or two. */
  readout: (system: SystemSummary, ship: OwnShipSummary) => string;
  /** What so many bars do, with power in them all. */
  barsBuy: (bars: number) => string;
  /** It does nothing in a fight where the crew have no duties. */
  needsCrewWork: boolean;
  /** Its key adds a bar, and with Shift takes one. Null for a system that needs no power. */
  powerAction: Action | null;
  /** Its part of the row over the power panel, where the lowest `place` is leftmost. */
  controls: { place: number; buttons: SystemButton[] } | null;
  /** Painted in every frame: on any ship's hull, and on any room whose system can be seen. */
  paint: {
    hull?: (pen: Pen, hull: Hull, ship: ShipSummary, steps: number) => void;
    room?: (pen: Pen, box: Box, system: SystemSummary, steps: number, ship: ShipSummary) => void;
    /** Over each crew member who can be seen, centred on them. */
    crew?: (pen: Pen, member: CrewSummary, steps: number) => void;
    /** A few words over its room on either ship, whatever Sensors show. */
    tag?: (ship: ShipSummary) => string | null;
  };
}

export interface SystemButton {
  name: string;
  /** Left out, it is the system's help. */
  help?: string;
  /** A square button's. Without one it is the system's main button, which has its icon and counts down its waits. */
  Icon?: LucideIcon;
  action?: Action;
  sound?: SoundName;
  /** Whether it would be refused, though its system is ready. */
  isIdle?: (summary: FightSummary) => boolean;
  order: ShipCommand | RoomOrder;
}

/** An order that waits for a click on a room. */
export interface RoomOrder {
  /** Null for either ship. */
  side: Side | null;
  /** What follows "Click" or "Tap". */
  prompt: string;
  /** Or why that room will not do. */
  commandFor: (room: DeckRoom, side: Side, summary: FightSummary) => ShipCommand | string;
}

export type SystemEvent = SystemEvents[keyof SystemEvents];
type KindsOf<Id> = Id extends keyof SystemEvents ? SystemEvents[Id]['kind'] : never;

export type EventDisplays<Kinds extends SystemEvent['kind']> = {
  [Kind in Kinds]: (event: SystemEvent & { kind: Kind }, setup: ShipSetup) => EventDisplay;
};

export interface EventDisplay {
  log: [words: string, tone: Tone] | null;
  sounds: (readonly Voice[])[];
  effects?: (ship: ShipEffects) => VisualEffect[];
}

/** For the ship that an event names as its `side`. */
export interface ShipEffects {
  /** A ripple over its shield bubble. */
  ripple: (colour: string) => VisualEffect;
  /** A ring that spreads from a room. */
  ring: (room: string, colour: string, reach: number) => VisualEffect;
  /** Lightning from room to room. */
  arc: (rooms: string[], colour: string) => VisualEffect;
  /** From one of the other ship's drones to one of this ship's, by their slots. */
  shotAtDrone: (from: number, to: number) => VisualEffect;
  /** Where one of the other ship's crew was last drawn and is now, and at what scale. */
  placesOfBoarder: (id: string) => (Point & { scale: number })[];
}

/** `events` needs an entry for each event that the system's definition declares. */
export function defineDisplay<Id extends SystemId>(
  display: SystemDisplay<Id> & { events: EventDisplays<KindsOf<Id>> },
) {
  return display;
}

/** The readout of a system that recharges. */
export function readiness({ level, effectSteps, rechargeSteps }: SystemSummary): string {
  if (effectSteps > 0) return `on ${secondsIn(effectSteps)}`;
  if (level === 0) return 'off';
  return rechargeSteps > 0 ? `in ${secondsIn(rechargeSteps)}` : 'ready';
}

/** A table indexed by bars, from the first bar up: "6, 10 or 19 s (by its bars)". */
export function byBars(table: number[], unit: string): string {
  return `${table.slice(1, -1).join(', ')} or ${table.at(-1)}${unit} (by its bars)`;
}
