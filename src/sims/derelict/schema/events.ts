import type { Context, Outcome } from '../../../kernel/contract';
import type { BattleEvent } from '../../battle/schema';
import type { RoomHazard } from './content';
import type { DerelictSetup } from './state';

interface OfItem {
  item: string;
  name: string;
}

export type DerelictEvent =
  | { kind: 'peek'; room: string; perceived: number }
  | { kind: 'room_entered'; room: string }
  | { kind: 'battle_started'; room: string; perceived: number; actual: number; fleeing: boolean }
  | { kind: 'battle_ended'; room: string; outcome: Outcome }
  | { kind: 'retreat' }
  /** With no option, it was a find. */
  | { kind: 'room_searched'; room: string; option: string | null; text: string; note: string }
  | { kind: 'monsters_scattered'; room: string; toVault: boolean }
  | { kind: 'door_opened'; room: string; by: 'cut' | 'hack' }
  | { kind: 'scouted' }
  | { kind: 'teleported' }
  | { kind: 'hazard_met'; room: string; hazard: RoomHazard; unit: string; damage: number; health: number }
  | { kind: 'scrap_found'; room: string; scrap: number }
  | ({ kind: 'loot_dropped'; room: string; unit: string } & OfItem)
  /** With no unit, it goes in the team's pack. */
  | ({ kind: 'item_picked_up'; unit: string | null } & OfItem)
  | ({ kind: 'item_equipped'; unit: string; health: number } & OfItem)
  | { kind: 'health_potion_used'; unit: string; amount: number; health: number }
  | (BattleEvent & { game: string });

export type DerelictContext = Context<DerelictSetup, DerelictEvent>;
