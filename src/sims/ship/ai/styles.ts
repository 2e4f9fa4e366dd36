import type { LastMove, Temperament } from '../schema';
import type { SystemId } from '../systems/list';
import type { FightView, OwnWeaponSummary } from '../view/summary';

/** How a captain thinks. The enemy's and the `veteran` bot are one mind, in different styles. */
export interface Style {
  /** `at_will` staggers its fire. `ambush` holds a volley until the other ship's guard drops. */
  fire: 'at_will' | 'volley' | 'ambush';
  /** What it likes to shoot, board and hack, best first. */
  targets: SystemId[];
  /** Which comes first when the reactor cannot run both. */
  favours: 'attack' | 'defence';
  /** Moves power to shields and engines before a volley, and back after. */
  braces: boolean;
  /** Has given the fight up, and wants the jump drive charged and the boarders home. */
  isLeaving?: boolean;
  /** With a Teleporter, it boards to take a ship whole. Other captains only raid. */
  takesShips?: boolean;
}

/** A way of sharing out the reactor. */
export type Stance = 'attack' | 'steady' | 'brace' | 'run';

/** The room to aim a weapon at; undefined to leave it be. */
export type Aim = (view: FightView, weapon: OwnWeaponSummary) => string | undefined;

interface Character extends Style {
  name: string;
  /** Follows the ship's name on screen. */
  habit: string;
  /** Shares of its hull. */
  fleesBelow: number;
  surrendersBelow: number;
  /** What it tries once it is beaten, in order. */
  lastMoves: LastMove[];
}

export const VETERAN: Style = {
  fire: 'volley',
  targets: ['weapons', 'shields', 'drones', 'pilot', 'engines'],
  favours: 'defence',
  braces: true,
};

export const CHARACTERS: Record<Temperament, Character> = {
  brawler: {
    name: 'Brawler',
    habit: 'fires at will',
    lastMoves: ['ram', 'overload', 'terms'],
    fire: 'at_will',
    targets: ['shields', 'weapons', 'engines', 'oxygen'],
    favours: 'attack',
    braces: false,
    fleesBelow: 0,
    surrendersBelow: 0,
  },
  volley_gunner: {
    name: 'Volley gunner',
    habit: 'fires in volleys',
    lastMoves: ['ram', 'terms', 'overload'],
    fire: 'volley',
    targets: ['weapons', 'shields', 'pilot', 'engines'],
    favours: 'attack',
    braces: false,
    fleesBelow: 0,
    surrendersBelow: 0.2,
  },
  boarder: {
    name: 'Boarder',
    habit: 'sends boarders',
    lastMoves: ['board', 'ram', 'terms', 'overload'],
    fire: 'at_will',
    targets: ['medbay', 'doors', 'shields', 'oxygen', 'weapons'],
    favours: 'defence',
    braces: false,
    fleesBelow: 0,
    surrendersBelow: 0,
  },
  ion_jailer: {
    name: 'Ion jailer',
    habit: 'waits for your guard to drop',
    lastMoves: ['overload', 'terms', 'run', 'ram'],
    fire: 'ambush',
    targets: ['shields', 'engines', 'weapons', 'pilot'],
    favours: 'attack',
    braces: true,
    fleesBelow: 0,
    surrendersBelow: 0.2,
  },
  coward: {
    name: 'Coward',
    habit: 'runs when hurt',
    lastMoves: ['run', 'terms', 'overload'],
    fire: 'at_will',
    targets: ['weapons', 'engines', 'pilot'],
    favours: 'defence',
    braces: true,
    fleesBelow: 0.6,
    surrendersBelow: 0.3,
  },
};
