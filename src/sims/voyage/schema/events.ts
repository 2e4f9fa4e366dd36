import type { Context, Outcome } from '../../../kernel/contract';
import type { Ruling as RulingIn } from '../../../kernel/ruling';
import type { DerelictEvent } from '../../derelict/schema';
import type { MatchEvent } from '../../hockey/schema';
import type { ShipEvent } from '../../ship/schema';
import type { BattleEvent } from '../../battle/schema';
import type { Goods } from './commands';
import type { VoyageSetup } from './content';
import type { EncounterKind } from './state';
import type { RewardOption } from './written-events';

export type VoyageEvent =
  | { kind: 'sector_entered'; sector: number; id: string }
  | { kind: 'beacon_reached'; beacon: string }
  | { kind: 'event_started'; id: string }
  | { kind: 'choice_made'; id: string; choice: number }
  | { kind: 'encounter_started'; encounter: EncounterKind; name: string }
  | { kind: 'encounter_ended'; encounter: EncounterKind; outcome: Outcome }
  | { kind: 'reward_collected' }
  | { kind: 'feat_earned'; id: string; name: string }
  | { kind: 'reward_picked'; option: RewardOption['kind']; id: string }
  | { kind: 'purchase'; ware: string; count: number; price: number }
  | { kind: 'sale' | 'broken_up'; goods: Goods; id: string; price: number }
  | { kind: 'crew_joined' | 'crew_lost' | 'crew_injured'; crew: string; name: string }
  | { kind: 'perk_chosen'; crew: string; name: string; perk: string }
  | { kind: 'voyage_ended'; outcome: Outcome; score: number }
  | ((ShipEvent | BattleEvent | DerelictEvent | MatchEvent) & { game: string });

export type VoyageContext = Context<VoyageSetup, VoyageEvent>;
export type Ruling = RulingIn<VoyageContext>;
