import type { Random } from '../../../kernel/random';
import type { ShipEvent } from '../../../sims/ship/schema';
import type { Effect } from '../../kit/canvas/effects';
import type { Point } from '../../kit/canvas/geometry';
import { fireball, floatingText, sparks } from '../../kit/canvas/particles';
import { PALETTE } from '../../kit/palette';
import { SIDE_COLOURS } from '../colours';
import { fight } from '../connection';
import { type Berths, shieldInWindow } from './berths';
import { raise, ripple } from './bubble';
import { flightAt, flyPast } from './shots';

const SPARK_REACH = { shield: 50, hull: 72 };
const FIREBALL_RADIUS = 44;
const WORDS_ABOVE = 26;

/** What is seen when something happens. */
export function effectsOf(event: ShipEvent, berths: Berths, random: Random): Effect[] {
  const { side } = event;
  const berth = berths[side];
  const ship = fight.scene().summary[side];
  const colour = SIDE_COLOURS[side];
  switch (event.kind) {
    case 'miss': {
      const flight = flightAt(berths, side, ship);
      return [flyPast(flight), say('MISS', flight.to, PALETTE.warn)];
    }
    case 'shield_hit': {
      const { to } = flightAt(berths, side, { hull: ship.hull, shields: event.shields + 1 });
      return [
        ripple(shieldInWindow(berth), to, colour),
        sparks(random, to, colour, SPARK_REACH.shield * berth.scale),
        say('BLOCK', to, colour),
      ];
    }
    case 'hull_hit': {
      const { to } = flightAt(berths, side, { hull: event.hull + event.damage, shields: 0 });
      return [
        fireball(random, to, FIREBALL_RADIUS * berth.scale),
        sparks(random, to, PALETTE.warn, SPARK_REACH.hull * berth.scale),
        say(`-${event.damage}`, to, PALETTE.text),
      ];
    }
    case 'shield_restored':
      return [raise(shieldInWindow(berth), colour)];
    default:
      return [];
  }
}

function say(words: string, { x, y }: Point, colour: string): Effect {
  return floatingText(words, { x, y: y - WORDS_ABOVE }, colour);
}
