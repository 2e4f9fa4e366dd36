import type { Context } from '../../../kernel/contract';
import type { DamageType, StatusEffect, Icon } from '../../crew/schema';
import type { Deed } from './commands';
import type { Cell } from './cell';

interface Places {
  unit: string;
  from: Cell;
  to: Cell;
}

/** `from` is where the attacker stands, and `to` the target. */
interface Attack extends Places {
  target: string;
}

interface Cast extends Places {
  name: string;
  icon: Icon;
  /** Every cell that it touches. */
  cells: Cell[];
}

export type BattleEvent =
  /** `path` is the cells after `from`. A parting blow comes between the two, with the mover at the blow's `to`. */
  | ({ kind: 'movement_start'; path: Cell[] } & Places)
  | ({ kind: 'movement_complete'; distance: number } & Places)
  | { kind: 'target_unreachable' | 'defended' | 'death' | 'unit_fled' | 'stunned'; unit: string }
  | ({ kind: 'too_far_for_melee' | 'out_of_range' } & Attack)
  | ({ kind: 'miss'; parting?: true } & Attack)
  /** `power` marks the damage of an ability or an item, which needs no lunge or bolt of its own. */
  | ({
      kind: 'hit';
      damage: number;
      health: number;
      type: DamageType;
      parting?: true;
      flanked?: true;
      charged?: true;
      power?: true;
    } & Attack)
  | ({ kind: 'ability_used'; ability: string } & Cast)
  | ({ kind: 'item_used'; item: string } & Cast)
  | { kind: 'health_potion_used' | 'healed'; unit: string; amount: number; health: number }
  | { kind: 'item_equipped'; unit: string; item: string; name: string; health: number }
  | ({ kind: 'pushed' } & Places)
  | { kind: 'effect_started' | 'effect_ended'; unit: string; effect: StatusEffect; health: number }
  | { kind: 'effect_damage'; unit: string; effect: 'poison' | 'burn'; damage: number; health: number }
  | { kind: 'terrain_changed'; unit: string; cells: Cell[]; terrain: string }
  /** `terrain` is the mark that is left `at` the thing's cell, and `cells` all that it touches. */
  | { kind: 'thing_used'; unit: string; deed: Deed; at: Cell; terrain: string; cells: Cell[] }
  /** `unit` has pushed `target` through the airlock `at` this cell. Its death follows. */
  | { kind: 'spaced'; unit: string; target: string; at: Cell; damage: number; health: number }
  | { kind: 'duel'; unit: string; target: string; winner: string }
  | { kind: 'fire_started' | 'fire_out'; cells: Cell[] }
  | { kind: 'weather_changed'; weather: 'clear' | 'thunderstorm' }
  | { kind: 'objective_advanced' | 'objective_set_back' | 'objective_met' | 'objective_failed'; text: string }
  | { kind: 'egg_hatched'; unit: string }
  | { kind: 'script_fired'; id: string }
  | { kind: 'reinforcements_arrived'; units: string[]; at: Cell[] };

/** A battle's state holds all that its rules need, so they never read the setup. */
export interface BattleContext extends Pick<Context<unknown, BattleEvent>, 'random' | 'emit'> {
  /** Tells a preview what no event does: each blow before its roll, and each unit that an ability or an item catches. */
  onAttempt?: (attempt: Attempt) => void;
}

export interface Attempt {
  unit: string;
  target: string;
  /** Where the target stands. */
  at: Cell;
  hitPercent: number;
  /** An ability's or an item's starts at 0, and is told by the hits that follow. */
  damage: number;
  flanked: boolean;
  isParting: boolean;
}
