import { itemAt } from '../../kernel/lists';
import type { Ruling as AnyRuling } from '../../kernel/ruling';
import { nameOrId, quoted } from '../../kernel/words';
import { belongingsOf, isPotion } from '../crew/inventory';
import { soundRetreat } from '../battle/aftermath';
import type { Fighter } from '../battle/schema';
import { type Item } from '../crew/schema';
import { battles, fightUnderWay } from './fights';
import { putOn } from './loot';
import { choosePlan, planHome } from './planning';
import { drink, missingHealth } from './potions';
import { here, knownRooms, living, routesOpen } from './rooms';
import {
  type CommandOf,
  type Derelict,
  type DerelictCommand,
  type DerelictContext,
  type DerelictSetup,
  THRESHOLD,
} from './schema';
import { reconsider } from './step';
import { orderOpen, orderScout, orderTeleport } from './wreck/help';
import { orderChoice } from './wreck/places';

type Ruling = AnyRuling<DerelictContext>;

const AFTER_THE_FIGHT = 'That must wait until the fight is over.';

export function rulingOn(derelict: Derelict, command: DerelictCommand, setup: DerelictSetup): Ruling {
  const fight = fightUnderWay(derelict);
  switch (command.kind) {
    case 'order':
    case 'cancel_order':
    case 'move_group':
    case 'place':
    case 'begin':
      if (!fight) return 'There is no fight to give orders in.';
      return battles.refusal(fight, command) ?? ((context) => battles.apply(fight, command, context));
    case 'recall':
      return () => {
        if (fight) soundRetreat(fight.state);
        derelict.plan = fight ? { kind: 'recalled', route: [], door: null } : planHome(derelict, 'recalled', null);
      };
    case 'set_threshold':
      if (command.value < THRESHOLD.least || command.value > THRESHOLD.most)
        return `The threshold runs from ${THRESHOLD.least} to ${THRESHOLD.most}.`;
      return (context) => {
        derelict.threshold = command.value;
        if (!fight && derelict.plan.kind !== 'ordered' && derelict.plan.kind !== 'recalled')
          derelict.plan = choosePlan(derelict, context);
      };
    case 'go':
      return fight ? 'The team is in a fight. Win it or flee first.' : orderGo(derelict, command.room);
    case 'equip':
    case 'drink':
    case 'lock':
      return fight ? AFTER_THE_FIGHT : orderGear(derelict, command, setup.items);
    case 'teleport_out':
      return orderTeleport(derelict, setup);
    case 'choose_option':
      return fight ? AFTER_THE_FIGHT : thenReconsider(derelict, orderChoice(derelict, command.option, setup));
    case 'scout':
      return fight ? AFTER_THE_FIGHT : thenReconsider(derelict, orderScout(derelict, setup));
    case 'cut_door':
    case 'hack_door': {
      const by = command.kind === 'cut_door' ? 'cut' : 'hack';
      return fight ? AFTER_THE_FIGHT : thenReconsider(derelict, orderOpen(derelict, by, command.room, setup));
    }
  }
}

/** The same words for a room that is not there and one not yet found, so that asking teaches nothing. */
function orderGo(derelict: Derelict, id: string): Ruling {
  const from = here(derelict);
  if (from.id === id) return `The team is already in the ${from.name}.`;
  const route = routesOpen(derelict).find((way) => itemAt(derelict.rooms, itemAt(way, 0)).id === id);
  if (!route) {
    const room = knownRooms(derelict).find((known) => known.id === id);
    return `No door leads from the ${from.name} to ${room ? `the ${room.name}` : quoted(id)}.`;
  }
  return () => Object.assign(derelict, { plan: { kind: 'ordered', route, door: itemAt(route, 0) } });
}

function orderGear(derelict: Derelict, command: CommandOf<'equip' | 'drink' | 'lock'>, known: Item[]): Ruling {
  const member = derelict.party.find(({ id }) => id === command.unit);
  if (!member) return `Nobody in the team is called ${quoted(command.unit)}.`;
  if (member.health === 0) return `${member.name} is dead.`;
  if (command.kind === 'lock') {
    const others = derelict.locks.filter(({ unit, slot }) => unit !== member.id || slot !== command.slot);
    return () =>
      Object.assign(derelict, {
        locks: command.locked ? [...others, { unit: member.id, slot: command.slot }] : others,
      });
  }
  const name = nameOrId([...known, ...derelict.finds, ...derelict.party.flatMap(belongingsOf)], command.item);
  const order = command.kind === 'equip' ? orderEquip : orderDrink;
  return thenReconsider(derelict, order(derelict, member, command.item, name));
}

function thenReconsider(derelict: Derelict, ruling: Ruling): Ruling {
  if (typeof ruling === 'string') return ruling;
  return (context) => {
    ruling(context);
    if (derelict.plan.kind !== 'ordered') reconsider(derelict, context);
  };
}

function orderEquip(derelict: Derelict, member: Fighter, id: string, name: string): Ruling {
  const packs = [member.items, derelict.stash, ...living(derelict.party).map(({ items }) => items)];
  const pack = packs.find((items) => items.some((item) => item.id === id));
  const gear = pack?.find((item) => item.id === id);
  if (!pack || !gear) return `The team has no spare ${name}.`;
  if (gear.slot === 'consumable') return `${gear.name} cannot be worn.`;
  return (context) => {
    member.items.push(...pack.splice(pack.indexOf(gear), 1));
    putOn(derelict, member, gear, context);
  };
}

function orderDrink({ party }: Derelict, member: Fighter, id: string, name: string): Ruling {
  const holder = [member, ...living(party)].find(({ items }) => items.some((item) => item.id === id));
  const potion = holder?.items.find((item) => item.id === id);
  if (!holder || !potion) return `The team has no ${name}.`;
  if (!isPotion(potion)) return `${potion.name} is for use in a fight.`;
  return missingHealth(member) === 0
    ? `${member.name} is not hurt.`
    : ({ emit }) => emit(drink(member, holder, potion));
}
