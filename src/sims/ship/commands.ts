import { range } from '../../kernel/lists';
import { deckOf } from './deck';
import { powerRefusal, setPower } from './power';
import type { Fight, ShipCommand, ShipContext, ShipSetup } from './schema';
import { moveCrew, moveRefusal } from './walking';

export function refusal(fight: Fight, command: ShipCommand, setup: ShipSetup): string | null {
  switch (command.kind) {
    case 'power':
      return powerRefusal(fight.player, setup.player, command);
    case 'move_crew':
      return moveRefusal(fight, 'player', command, setup);
  }
}

export function apply(fight: Fight, command: ShipCommand, { setup }: ShipContext): void {
  switch (command.kind) {
    case 'power':
      return setPower(fight.player, command);
    case 'move_crew':
      return moveCrew(fight, 'player', command, setup);
  }
}

export function choices(fight: Fight, setup: ShipSetup): ShipCommand[] {
  const powers = fight.player.systems.flatMap(({ id, bars, power }) =>
    range(bars + 1)
      .filter((level) => level !== power)
      .map((level): ShipCommand => ({ kind: 'power', system: id, level })),
  );
  const moves = fight.crew.flatMap(({ id }) =>
    deckOf(setup.player).rooms.map((room): ShipCommand => ({ kind: 'move_crew', crew: id, room: room.id })),
  );
  return [...powers, ...moves].filter((command) => refusal(fight, command, setup) === null);
}
