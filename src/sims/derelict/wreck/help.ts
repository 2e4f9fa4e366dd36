// What the ship does for its team, and the sealed doors that it can save them cutting.
import { itemAt } from '../../../kernel/lists';
import type { Ruling as AnyRuling } from '../../../kernel/ruling';
import { quoted } from '../../../kernel/words';
import { fightUnderWay, recordFight } from '../fights';
import { here, hereIndex, join, ringsFrom } from '../rooms';
import type { Derelict, DerelictContext, DerelictSetup, RoomEffects, ShipHelp } from '../schema';
import { chart, expose, peek, revealVault, SENSOR_BARS } from '../sight';
import { applyEffects } from './effects';

type Ruling = AnyRuling<DerelictContext>;
type OnceOnly = NonNullable<Derelict['used']>[number];

export const CUTTING: RoomEffects = { time: 2 };

export interface HelpSummary {
  id: keyof ShipHelp;
  name: string;
  description: string;
  isUsed: boolean;
}

/** Only what this ship has. */
export function helpFor(
  { used = [], party }: Pick<Derelict, 'used' | 'party'>,
  { help }: Pick<DerelictSetup, 'help'>,
): HelpSummary[] {
  if (!help) return [];
  const sharper = help.sensors >= SENSOR_BARS.sharper ? ', and one more monster at each' : '';
  const all: [keyof ShipHelp, boolean, string, string][] = [
    ['sensors', help.sensors >= SENSOR_BARS.further, 'Sensors', `The team sees two doors ahead${sharper}.`],
    ['drone', help.drone, 'Drone', 'Once, it flies to the vault, and shows all that is there and on the way.'],
    ['hacking', help.hacking, 'Hacking', 'Once, it opens a sealed door or a lock, and takes no time.'],
    [
      'teleporter',
      help.teleporter,
      'Teleporter',
      'Brings the team home at once with all it carries, even from a fight. The vault is given up.',
    ],
    ['cloneBay', help.cloneBay, 'Clone bay', 'Returns one of the team who dies here.'],
  ];
  const isUsed = (id: keyof ShipHelp) =>
    id === 'cloneBay' ? party.some(({ health }) => health === 0) : used.some((spent) => spent === id);
  return all.flatMap(([id, isAboard, name, description]) =>
    isAboard ? { id, name, description, isUsed: isUsed(id) } : [],
  );
}

export function canUse({ used }: Derelict, what: OnceOnly, { help }: DerelictSetup): boolean {
  return Boolean(help?.[what]) && !used?.includes(what);
}

export function use(derelict: Derelict, what: OnceOnly): void {
  derelict.used = [...(derelict.used ?? []), what];
}

export function orderTeleport(derelict: Derelict, { help }: DerelictSetup): Ruling {
  if (!help?.teleporter) return 'There is no Teleporter to bring the team out.';
  return (context) => {
    const fight = fightUnderWay(derelict);
    if (fight) {
      fight.state.outcome = 'fled';
      recordFight(derelict, here(derelict), fight.state, 'fled', context);
    }
    context.emit({ kind: 'teleported' });
    delete derelict.asking;
    derelict.outcome = 'fled';
  };
}

export function orderScout(derelict: Derelict, setup: DerelictSetup): Ruling {
  if (!canUse(derelict, 'drone', setup)) return 'There is no drone to send.';
  return ({ emit }) => {
    const { rooms, vault } = derelict;
    use(derelict, 'drone');
    const ring = [...ringsFrom(rooms, hereIndex(derelict), () => true)].find((found) => found.rooms.includes(vault));
    for (const room of (ring?.routeTo(vault) ?? []).map((index) => itemAt(rooms, index))) {
      expose(derelict, room);
      chart(derelict, room);
    }
    revealVault(derelict);
    emit({ kind: 'scouted' });
  };
}

/** From where the team is, to rooms that it has not cleared. */
export function sealedDoors(derelict: Derelict): number[] {
  return here(derelict).sealed?.filter((index) => itemAt(derelict.rooms, index).status !== 'cleared') ?? [];
}

export function orderOpen(derelict: Derelict, by: 'cut' | 'hack', id: string, setup: DerelictSetup): Ruling {
  const { rooms } = derelict;
  const door = sealedDoors(derelict).find((index) => itemAt(rooms, index).id === id);
  if (door === undefined) return `No sealed door leads from the ${here(derelict).name} to ${quoted(id)}.`;
  if (by === 'hack' && !canUse(derelict, 'hacking', setup)) return 'There is no Hacking to open it with.';
  return (context) => {
    if (by === 'hack') use(derelict, 'hacking');
    else applyEffects(derelict, CUTTING, context);
    join(rooms, hereIndex(derelict), door);
    for (const room of [here(derelict), itemAt(rooms, door)])
      room.sealed = room.sealed?.filter((index) => !room.exits.includes(index)) ?? [];
    context.emit({ kind: 'door_opened', room: id, by });
    peek(derelict, context);
  };
}
