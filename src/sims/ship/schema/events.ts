import type { Context, Outcome } from '../../../kernel/contract';
import type { SystemId } from '../systems/list';
import type { Moment } from './commands';
import type { ShipSetup } from './setup';
import type { PresetId } from './ships';
import type { WeaponClass } from './weapon-classes';
import type { Ending, LastMove, Side, ShotSource } from './state';
import type { SystemEvents } from './added';

export type ShotClass = WeaponClass | 'asteroid';
export type CauseOfDeath = 'shot' | 'combat' | 'fire' | 'suffocation' | 'hacking' | 'left_behind' | 'ship_lost';

/** `side` is the ship that was shot at. */
export interface Landing {
  side: Side;
  shot: number;
  class: ShotClass | 'ram' | 'overload';
  room: string;
}

interface InRoom {
  side: Side;
  room: string;
}

interface InSystem {
  side: Side;
  system: SystemId;
}

export interface OfCrew {
  side: Side;
  crew: string;
  name: string;
}

export type ShipEvent =
  | SystemEvents[keyof SystemEvents]
  | {
      kind: 'shot_fired';
      side: Side;
      class: WeaponClass;
      shot: number;
      mount: ShotSource['mount'];
      slot: number;
      room: string;
    }
  | ({ kind: 'miss' } & Landing)
  | ({ kind: 'shot_down'; drone: number } & Landing)
  | ({ kind: 'shield_hit'; shields: number } & Landing)
  | ({ kind: 'hull_hit'; damage: number; hull: number } & Landing)
  /** A hit that costs no hull: an ion bolt, a bomb, a beam meant for crew, or one that plating turns. */
  | ({ kind: 'room_hit' } & Landing)
  | ({ kind: 'system_damaged' | 'system_repaired'; broken: number } & InSystem)
  | ({ kind: 'system_locked' } & InSystem)
  | { kind: 'preset_applied'; side: Side; preset: PresetId; moment: Moment | null }
  | ({ kind: 'fire_started' | 'fire_out' | 'breach_opened' | 'breach_sealed' } & InRoom)
  | ({ kind: 'trait_acted'; trait: string } & InRoom)
  | ({ kind: 'crew_arrived'; room: string } & OfCrew)
  /** `title` names it. The room is on the ship that they are `aboard`. The `targets` are those whom it helped or struck. */
  | ({ kind: 'crew_ability_used'; title: string; aboard: Side; room: string; targets: string[] } & OfCrew)
  | ({ kind: 'crew_near_death' } & OfCrew)
  | ({ kind: 'crew_died'; cause: CauseOfDeath } & OfCrew)
  | ({ kind: 'skill_gained'; system: SystemId; percent: number } & OfCrew)
  | { kind: 'flare_warning' | 'flare' | 'enemy_fleeing' | 'surrender_offered' | 'stalemate_warning' }
  | { kind: 'augment_worked'; side: Side; effect: 'plating' | 'missile_saver' }
  | { kind: 'augment_worked'; side: Side; effect: 'reaction'; augment: string }
  | { kind: 'script_fired'; id: string }
  | { kind: 'line_spoken'; name: string; line: string }
  | { kind: 'surge_warning' | 'surge'; name: string }
  | { kind: 'threat_started' | 'threat_stopped' | 'threat_done'; name: string; system: SystemId }
  | { kind: 'last_move'; move: LastMove }
  | { kind: 'fight_ended'; outcome: Outcome; ending: Ending };

export type ShipContext = Context<ShipSetup, ShipEvent>;
