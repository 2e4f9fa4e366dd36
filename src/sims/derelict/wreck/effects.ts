// What a room can do to the team, and the words for it.
import { copyState } from '../../../kernel/copy';
import { range } from '../../../kernel/lists';
import { counted } from '../../../kernel/words';
import { noteNearDeath } from '../../battle/round/harm';
import { isPotion } from '../../crew/inventory';
import { FOR_GOOD, type Item } from '../../crew/schema';
import { heal, statOf } from '../../crew/sheet';
import { takeItems, takeScrap } from '../loot';
import { here, living } from '../rooms';
import type { Derelict, DerelictContext, DerelictSetup, RoomEffects } from '../schema';
import { chart, expose, revealVault } from '../sight';
import { strengthenGuards } from './vault';

/** Where no fleet is coming, it is the vault that gains by each room's worth of time. */
const GUARDS_PERCENT_PER_TIME = 4;

/** What each sort of find is drawn from. */
export const FINDS = {
  potions: (item: Item) => isPotion(item) && item.rarity === 'common',
  supplies: (item: Item) => item.slot === 'consumable' && !isPotion(item),
  gear: (item: Item) => item.slot !== 'consumable' && item.rarity === 'rare',
};

type Values = Required<RoomEffects>;
type Name = keyof Values;

interface Effect<Value> {
  apply(derelict: Derelict, value: Value, context: DerelictContext): void;
  words(value: Value): string;
}

const EFFECTS: { [Key in Name]: Effect<Values[Key]> } = {
  time: {
    apply: (derelict, rooms) => void (derelict.delay = (derelict.delay ?? 0) + rooms),
    words: (rooms) => `${rooms > 0 ? 'takes' : 'wins back'} the time of ${counted(Math.abs(rooms), 'room')}`,
  },
  scrap: { apply: takeScrap, words: (scrap) => `finds ${scrap} scrap` },
  health: {
    apply({ party }, percent) {
      for (const member of living(party)) {
        const amount = Math.floor((statOf(member, 'health') * Math.abs(percent)) / 100);
        if (percent > 0) heal(member, amount);
        else member.health = Math.max(1, member.health - amount);
        noteNearDeath(member);
      }
    },
    words: (percent) => (percent > 0 ? `all heal ${percent}%` : `all lose ${-percent}% health`),
  },
  boost: {
    apply(derelict, { stat, amount }) {
      // A caster's blows come from magic.
      for (const { effects, weapon } of living(derelict.party)) {
        const own = stat === 'attack' && weapon?.type === 'magic' ? 'magic' : stat;
        effects.push({ kind: 'stat', stat: own, amount, rounds: FOR_GOOD, name: here(derelict).name });
      }
    },
    words: ({ stat, amount }) => `+${amount} ${stat === 'attack' ? 'damage' : stat} while aboard`,
  },
  guards: {
    apply: strengthenGuards,
    words: (percent) => `vault guards ${Math.abs(percent)}% ${percent > 0 ? 'stronger' : 'weaker'}`,
  },
  potions: finding('potions', 'potion'),
  supplies: finding('supplies', 'combat item'),
  gear: finding('gear', 'rare find'),
  recruits: {
    apply: (derelict, count) => void (derelict.recruits = (derelict.recruits ?? 0) + count),
    words: (count) => `${counted(count, 'survivor')} to bring home`,
  },
  reveals: {
    apply(derelict, what) {
      if (what === 'vault') return revealVault(derelict);
      for (const room of derelict.rooms) {
        expose(derelict, room);
        chart(derelict, room);
      }
    },
    words: (what) => (what === 'vault' ? 'shows the vault’s guards' : 'lights every room'),
  },
};

const isName = (key: string): key is Name => key in EFFECTS;
const NAMES = Object.keys(EFFECTS).filter(isName);

function finding(sort: keyof typeof FINDS, noun: string): Effect<number> {
  return {
    apply(derelict, count, context) {
      const pool = context.setup.items.filter(FINDS[sort]);
      const random = context.derive(`${sort}/${here(derelict).id}`);
      takeItems(derelict, pool.length > 0 ? range(count).map(() => copyState(random.pick(pool))) : [], context);
    },
    words: (count) => counted(count, noun),
  };
}

/** As they fall on this derelict. */
export function feltIn({ help }: DerelictSetup, effects: RoomEffects): RoomEffects {
  const { time, guards = 0, ...others } = effects;
  if (help || !time) return copyState(effects);
  const stirred = guards + time * GUARDS_PERCENT_PER_TIME;
  return copyState({ ...others, ...(stirred !== 0 && { guards: stirred }) });
}

export function applyEffects(derelict: Derelict, effects: RoomEffects, context: DerelictContext): void {
  const felt: Partial<Values> = feltIn(context.setup, effects);
  const apply = <Key extends Name>(name: Key, value?: Values[Key]) =>
    value !== undefined && EFFECTS[name].apply(derelict, value, context);
  for (const name of NAMES) apply(name, felt[name]);
}

/** Empty for none. */
export function effectWords(effects: RoomEffects): string {
  const words = <Key extends Name>(name: Key, value?: Values[Key]) =>
    value === undefined ? [] : EFFECTS[name].words(value);
  return NAMES.flatMap((name) => words(name, effects[name])).join(', ');
}
