import type { Ruling as AnyRuling } from '../../kernel/ruling';
import { quoted } from '../../kernel/words';
import { type Deck, deckOf } from './deck';
import type { Fight, Rules, Ship, ShipContext, ShipSetup, ShipSpec, Side } from './schema';

/** The fight from one side. Both ships play by the same rules, so every rule is written for a bridge. */
export class Bridge {
  readonly fight: Fight;
  readonly setup: ShipSetup;
  readonly rules: Rules;
  readonly side: Side;
  readonly ship: Ship;
  readonly spec: ShipSpec;
  readonly deck: Deck;
  readonly foe: Bridge;

  constructor(fight: Fight, setup: ShipSetup, side: Side, foe?: Bridge) {
    this.fight = fight;
    this.setup = setup;
    this.rules = setup.rules;
    this.side = side;
    this.ship = fight[side];
    this.spec = setup[side];
    this.deck = deckOf(this.spec);
    this.foe = foe ?? new Bridge(fight, setup, side === 'player' ? 'enemy' : 'player', this);
  }

  of(side: Side): Bridge {
    return side === this.side ? this : this.foe;
  }
}

export type Ruling = AnyRuling<ShipContext>;

export function noSuchRoom({ spec }: Bridge, id: string): string {
  return `The ${spec.name} has no room called ${quoted(id)}.`;
}
