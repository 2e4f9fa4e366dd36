// Where a good gunner aims. It knows no trait by name: it reads what the summary says of each.
import { stepsIn } from '../../../kernel/contract';
import { bestOf, sumOf } from '../../../kernel/lists';
import { GUN_ROOM_BARS } from '../combat/gun-rooms';
import type { SystemId } from '../systems/list';
import { layersAgainst } from '../systems/shields';
import type { FightView, OwnWeaponSummary, RoomSummary, ShipSummary } from '../view/summary';
import { awayParty, openTargets, systemOf } from './reading';
import type { Aim, Style } from './styles';
import { wantsPrize } from './boarding-party';

/** A countdown that is further off than two volleys can wait. */
const URGENT_STEPS = stepsIn(24);
/** Of a system that Sensors do not show. */
const GUESSED_BARS = 3;
/** Some shots miss, so a room is given this much more than it needs. */
const MARGIN = 1.25;

/** A room worth hitting, and the bars to break in it. */
interface Target {
  room: string;
  bars: number;
}

export function aimWell(style: Style): Aim {
  // Worked out for all weapons at once, since each one's room depends on those before it.
  let known: { view: FightView; rooms: (string | undefined)[] } | undefined;
  return (view, weapon) => {
    if (known?.view !== view) known = { view, rooms: roomsFor(view, style) };
    return known.rooms[view.own.weapons.indexOf(weapon)];
  };
}

/** Weapons take the best room in turn, and pass on to the next once those before them should have broken it. */
function roomsFor(view: FightView, style: Style): (string | undefined)[] {
  const { own, foe } = view;
  const boarded = awayParty(view).flatMap(({ room, destination }) => [room, destination]);
  const isFree = (room: string) => !boarded.includes(room);
  const open = openTargets(view, style.targets);
  const targets = rankedTargets(view, style, open).filter(({ room }) => isFree(room));
  const best = targets[0]?.room ?? open.find(isFree) ?? foe.rooms.find(({ id }) => isFree(id))?.id;
  const isShielded = (foe.maxShields ?? foe.shields) > 0 && isFree('shields');

  return own.weapons.map((weapon) => {
    const target = targets.find(({ bars }) => bars > 0);
    if (target) target.bars -= barsBrokenBy(view, weapon) / MARGIN;
    if (weapon.class === 'ion') return isShielded && systemIn(foe, 'shields') ? 'shields' : best;
    if (weapon.damage === 0) return crowdedRoom(foe, boarded) ?? best;
    return target?.room ?? best;
  });
}

/** Shields while they stop most of the volley; what is about to happen; what a trait rests on; and then the usual. */
function rankedTargets(view: FightView, style: Style, open: SystemId[]): Target[] {
  const { own, foe, threats } = view;
  const whole = (room: string): Target => ({ room, bars: barsIn(foe, room) });
  const counting = threats.filter(({ status }) => status !== 'stopped');
  const urgent = counting.filter(({ stepsLeft }) => stepsLeft < URGENT_STEPS);
  const active = foe.traits.filter(({ isActive }) => isActive !== false);
  const isWalled = own.volley.through * 2 < own.volley.shots;
  const ranked = [
    ...(isWalled ? [whole('shields')] : []),
    ...urgent.map(({ room, bars }) => ({ room, bars: bars - (systemOf(foe, room)?.broken ?? 0) })),
    ...(view.stepsToFlee === null ? [] : [whole('pilot')]),
    ...active.flatMap(({ weakSpot: room, weakBars }) => (room ? { room, bars: weakBars ?? barsIn(foe, room) } : [])),
    // Boarders get nowhere while the defenders are healed or cloned.
    ...(awayParty(view).length > 0 && wantsPrize(view, style) ? [whole('clone_bay'), whole('medbay')] : []),
    ...open.flatMap((id) => (id === 'weapons' ? [...gunRoomsOf(foe), id] : id)).map(whole),
  ];
  return ranked.filter(({ room, bars }, index) => bars > 0 && ranked.findIndex((any) => any.room === room) === index);
}

/** The one whose weapon does most harm comes first. */
function gunRoomsOf({ rooms, weapons }: ShipSummary): string[] {
  const harmFrom = ({ gun }: RoomSummary) => {
    const weapon = gun && weapons[gun.slot];
    return weapon ? (weapon.shots * Math.max(1, weapon.damage) * weapon.draw) / weapon.fullCharge : 0;
  };
  const housing = rooms.filter(({ gun }) => gun);
  return housing.toSorted((a, b) => harmFrom(b) - harmFrom(a)).map(({ id }) => id);
}

function systemIn(foe: ShipSummary, room: string): SystemId | null {
  return foe.rooms.find(({ id }) => id === room)?.system ?? null;
}

/** That can still be broken there. */
function barsIn(foe: ShipSummary, room: string): number {
  const gun = foe.rooms.find((other) => other.id === room)?.gun;
  if (gun) return gun.barsLeft ?? GUN_ROOM_BARS;
  const id = systemIn(foe, room);
  const second = foe.traits.find((trait) => trait.shares && (id ? trait.shares === id : trait.room === room));
  if (!id) return second ? (second.barsLeft ?? GUESSED_BARS) : 0;
  const system = systemOf(foe, id);
  const housed = id === 'weapons' ? sumOf(foe.rooms, (other) => other.gun?.barsLeft ?? 0) : 0;
  return system ? system.bars - system.broken - housed - (second?.barsLeft ?? 0) : GUESSED_BARS;
}

/** On average, in the room that it is aimed at. A beam is there only once. */
function barsBrokenBy({ own: { volley } }: FightView, weapon: OwnWeaponSummary): number {
  if (!weapon.working || weapon.class === 'ion') return 0;
  const passing = layersAgainst(weapon, Infinity) === 0 ? 1 : volley.through / Math.max(1, volley.shots);
  const shots = weapon.class === 'beam' ? 1 : weapon.class === 'flak' ? weapon.shots / 2 : weapon.shots;
  return (shots * weapon.damage * passing * weapon.odds.hitPercent) / 100;
}

/** For a weapon that harms only crew, or starts fires. */
function crowdedRoom({ crew, side }: ShipSummary, boarded: string[]): string | undefined {
  const home = crew?.filter(({ aboard, room }) => aboard === side && !boarded.includes(room)) ?? [];
  return bestOf(home, ({ room }) => home.filter((other) => other.room === room).length + Number(room === 'weapons') / 2)
    ?.room;
}
