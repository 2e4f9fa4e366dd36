// Why the player's crew had no air.
import { bestOf } from '../../kernel/lists';
import { systemOf } from '../../sims/ship/ai/reading';
import { type Deck, isAirlock } from '../../sims/ship/state/deck';
import type { OwnShipSummary } from '../../sims/ship/view/summary';

export class AirWatch {
  readonly #deck: Deck;
  /** How often each was true while someone was suffocating. */
  readonly #reasons = new Map<string, number>();

  constructor(deck: Deck) {
    this.#deck = deck;
  }

  see(ship: OwnShipSummary): void {
    for (const { suffocating, aboard, room } of ship.crew) {
      if (!suffocating) continue;
      const reason = aboard === ship.side ? this.#reasonIn(ship, room) : 'The ship that they had boarded had no air.';
      this.#reasons.set(reason, (this.#reasons.get(reason) ?? 0) + 1);
    }
  }

  chiefReason(): string | undefined {
    return bestOf([...this.#reasons], ([, times]) => times)?.[0];
  }

  #reasonIn(ship: OwnShipSummary, room: string): string {
    if (this.#deck.doors.some((door) => isAirlock(door) && ship.doors[door.index])) return 'An airlock was left open.';
    const oxygen = systemOf(ship, 'oxygen');
    if (!oxygen) return 'The ship has no Oxygen.';
    if (oxygen.hacked) return 'Oxygen was hacked.';
    if (oxygen.broken + oxygen.locked === oxygen.bars) return 'Oxygen was knocked out.';
    if (oxygen.power === 0) return 'Oxygen had no power.';
    const isHoled = ship.rooms.some(({ id, breaches }) => breaches && (id === room || ship.doors.includes(true)));
    return isHoled ? 'A breach let the air out.' : 'Oxygen could not refill the room in time.';
  }
}
