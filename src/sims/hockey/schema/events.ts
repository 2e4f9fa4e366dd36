import type { Context } from '../../../kernel/contract';
import type { MatchSetup, Side, Tactic } from './content';
import type { Goal } from './state';

/** Players are named by their body's id. */
interface By {
  team: Side;
  player: string;
}

export type MatchEvent =
  | { kind: 'faceoff'; x: number; y: number }
  | ({ kind: 'pass'; to: string } & By)
  | ({ kind: 'shot'; distance: number } & By)
  | ({ kind: 'save'; caught: boolean } & By)
  | ({ kind: 'goal' } & Omit<Goal, 'clock'>)
  | ({ kind: 'check' | 'poke'; on: string } & By)
  | ({ kind: 'block' | 'interception' | 'dump' | 'covered' | 'penalty_over' } & By)
  | ({ kind: 'penalty'; foul: 'tripping' | 'boarding' } & By)
  | { kind: 'offside' | 'icing'; team: Side }
  | { kind: 'post' | 'stuck' | 'sudden_death' | 'final_horn' }
  | { kind: 'shoot_out'; home: number; away: number }
  | { kind: 'tactic_changed'; team: Side; tactic: Tactic }
  | { kind: 'goalie_pulled' | 'goalie_returned'; team: Side };

export type MatchContext = Context<MatchSetup, MatchEvent>;
