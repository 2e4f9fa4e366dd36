// Carrying out an event's result or a reward, and putting each part of it into words.
import { itemAt, sumOf } from '../../../kernel/lists';
import { clamp } from '../../../kernel/vector';
import { counted } from '../../../kernel/words';
import { SYSTEMS, type SystemId } from '../../ship/systems/list';
import { SKILL_LEVELS } from '../../ship/crew/work';
import { barPrice, byId, resaleOf, thingOf } from '../store/catalogue';
import { bury, cure, findMember, injure, lose, skillLine, addMember, skillLevel, whyCrewIsFull } from '../crew';
import { MOST } from '../limits';
import { advanceFleet, isAtExit } from '../map/place';
import { markQuest } from '../map/quests';
import type { EventEffects, Goods, ReportLine, Member, Voyage, VoyageContext, VoyageSetup } from '../schema';
import { GEAR, isDuplicate } from './spoils';
import { openStore } from '../store/store';
import { addBar, barsOf, mostBarsOf, addGoods, whyNoRoom } from '../ship';

const SUPPLIES = ['scrap', 'fuel', 'missiles', 'hull'] as const;

/** They must be `settled`. */
export function applyEffects(voyage: Voyage, list: EventEffects[], context: VoyageContext): ReportLine[] {
  const total = (key: keyof EventEffects & ('fleet' | (typeof SUPPLIES)[number])) =>
    sumOf(list, (each) => each[key] ?? 0);
  return [
    ...SUPPLIES.flatMap((supply) => changeSupply(voyage, supply, total(supply), context.setup)),
    ...list.flatMap((effects) => [
      ...GEAR.flatMap((goods) => (effects[goods] ? giveGear(voyage, goods, effects[goods], context.setup) : [])),
      ...(effects.upgrade ? [giveBar(voyage, effects.upgrade)] : []),
      ...changeCrew(voyage, effects, context),
      ...changeMap(voyage, effects, context),
    ]),
    ...moveFleet(voyage, total('fleet'), context.setup),
  ];
}

export function featuredMember(voyage: Voyage): Member {
  return findMember(voyage, voyage.featured) ?? itemAt(voyage.crew, 0);
}

export function moveFleet(voyage: Voyage, jumps: number, setup: VoyageSetup): ReportLine[] {
  if (jumps === 0) return [];
  advanceFleet(voyage, jumps, setup);
  const text = `The fleet ${jumps > 0 ? 'gains' : 'loses'} ${counted(Math.abs(jumps), 'jump')}.`;
  return [{ about: 'fleet', text, isLoss: jumps > 0 }];
}

function changeSupply(voyage: Voyage, supply: (typeof SUPPLIES)[number], by: number, setup: VoyageSetup): ReportLine[] {
  const before = supply === 'hull' ? voyage.ship.hull : voyage[supply];
  const most = { hull: setup.ship.hull, missiles: MOST.missiles, scrap: Infinity, fuel: Infinity }[supply];
  const after = clamp(before + by, supply === 'hull' ? 1 : 0, most);
  const amount = Math.abs(after - before);
  if (amount === 0) return [];
  if (supply === 'hull') voyage.ship.hull = after;
  else voyage[supply] = after;
  if (supply === 'scrap' && by > 0) voyage.record.scrapEarned += by;
  const what = supply === 'missiles' ? counted(amount, 'missile') : `${amount} ${supply}`;
  return [{ about: supply, text: `${by > 0 ? '+' : '−'}${what}`, isLoss: by < 0 }];
}

/** What does not fit is broken up for what a store would pay. */
function giveGear(voyage: Voyage, goods: Goods, id: string, setup: VoyageSetup): ReportLine {
  const thing = thingOf(setup, goods, id);
  if (whyNoRoom(voyage.ship, goods, id) === null) {
    addGoods(voyage.ship, goods, id);
    return { about: goods, text: thing.spec.name, isLoss: false };
  }
  voyage.scrap += resaleOf(thing);
  const why = isDuplicate(voyage.ship, goods, id) ? 'No use for a second' : 'No room for the';
  return { about: 'scrap', text: `${why} ${thing.spec.name}: +${resaleOf(thing)} scrap`, isLoss: false };
}

function giveBar(voyage: Voyage, system: SystemId | 'reactor'): ReportLine {
  const bars = barsOf(voyage.ship, system);
  const name = system === 'reactor' ? 'Reactor' : SYSTEMS[system].name;
  if (bars > 0 && bars < mostBarsOf(system)) {
    addBar(voyage.ship, system);
    return { about: 'system', text: `+1 bar of ${name}`, isLoss: false };
  }
  const scrap = Math.floor(barPrice(system, bars) / 2);
  voyage.scrap += scrap;
  return { about: 'scrap', text: `No room for a bar of ${name}: +${scrap} scrap`, isLoss: false };
}

function changeCrew(voyage: Voyage, effects: EventEffects, context: VoyageContext): ReportLine[] {
  const { recruit, train, crew: fate } = effects;
  const member = featuredMember(voyage);
  const lines = effects.cure ? cure(voyage) : [];
  if (train) lines.push(...teach(member, train));
  if (fate === 'injured' || (fate && voyage.crew.length === 1)) lines.push(...injure(voyage, member, context));
  else if (fate === 'leaves') lines.push(lose(voyage, member, 'leaves the ship', context));
  else if (fate === 'dies') lines.push(bury(voyage, member, 'at a beacon', context));
  if (recruit && whyCrewIsFull(voyage))
    lines.push({ about: 'crew', text: `There is no berth for ${recruit.name}.`, isLoss: true });
  else if (recruit) lines.push(addMember(voyage, recruit.name, byId(context.setup.species, recruit.species), context));
  return lines;
}

function teach(member: Member, system: SystemId): ReportLine[] {
  const next = SKILL_LEVELS[skillLevel(member, system) + 1];
  if (!next) return [];
  member.skills[system] = next.seconds;
  return [skillLine(member, system)];
}

function changeMap(voyage: Voyage, { chart, store, flag, quest }: EventEffects, context: VoyageContext): ReportLine[] {
  const news: string[] = [];
  if (flag && !voyage.flags.includes(flag)) voyage.flags.push(flag);
  if (chart) {
    const isLeaving = isAtExit(voyage) && voyage.chart.onward.length > 0;
    voyage.chart[isLeaving ? 'isNextCharted' : 'isCharted'] = true;
    news.push(isLeaving ? 'The next sector is charted.' : 'The sector is charted.');
  }
  if (store) {
    openStore(voyage, context);
    news.push('A store opens here.');
  }
  if (quest) news.push(markQuest(voyage, quest, context) ? 'A beacon is marked.' : 'It lies in the next sector.');
  return news.map((text) => ({ about: 'map', text, isLoss: false }));
}
