// What is at stake in a choice. It tells what its results could do, and never which of them will come.
import { capitalised, counted } from '../../../kernel/words';
import { gain, loss, type Prospect } from '../events/effects/effect';
import { prospectsOf } from '../events/effects/table';
import { needsInWords } from '../events/needs/table';
import { COSTS } from '../events/play';
import type { Choice, ChoiceResult, Member, Voyage, VoyageSetup } from '../schema';
import type { Chip, Topic } from './scene-summary';

/** From this much scrap up. */
const GOOD_MONEY = 22;

/** When it is sure, and when it is not. `#` stands for the amount, and `@` for the one of the crew. */
type Words = readonly [sure: string, unsure: string];
const maybe = (thing: string): Words => [capitalised(thing), `Maybe ${thing}`];
const LOSE: Words = ['Lose #', 'May lose #'];

const WORDS: Record<Topic, { gain?: Words; loss?: Words }> = {
  scrap: { gain: maybe('#'), loss: LOSE },
  fuel: { gain: maybe('fuel'), loss: LOSE },
  missiles: { gain: maybe('missiles'), loss: LOSE },
  hull: { gain: maybe('repairs'), loss: LOSE },
  fleet: { gain: ['Fleet loses #', 'Fleet may lose #'], loss: ['Fleet gains #', 'Fleet may gain #'] },
  weapon: { gain: maybe('a weapon') },
  drone: { gain: maybe('a drone') },
  augment: { gain: maybe('an augment') },
  item: { gain: maybe('crew gear') },
  system: { gain: maybe('an upgrade') },
  crew: { gain: maybe('a recruit'), loss: ['Lose @', 'May lose @'] },
  cure: { gain: maybe('a cure') },
  skill: { gain: ['@ learns', '@ may learn'], loss: ['@ loses skill', '@ may lose skill'] },
  perk: { gain: maybe('a perk') },
  injury: { loss: ['@ is hurt', '@ may be hurt'] },
  pick: { gain: maybe('a pick of rewards') },
  chart: { gain: maybe('a chart') },
  store: { gain: maybe('a store') },
  quest: { gain: maybe('a quest') },
  fight: { loss: maybe('a fight') },
  boarding: { loss: maybe('boarders') },
  derelict: { gain: maybe('a derelict') },
  prize: { gain: maybe('a prize') },
};

export const isAboutMember = ({ kind, about }: Chip) =>
  about === 'skill' || about === 'injury' || (about === 'crew' && kind === 'loss');

export function pricesOf({ cost = {} }: Choice): string[] {
  return COSTS.flatMap((supply) => (cost[supply] ? amountOf(supply, cost[supply]) : []));
}

/** `member` is the choice's `{who}`. There is none if nobody aboard meets its needs. */
export function chipsFor(voyage: Voyage, choice: Choice, member: Member | undefined, setup: VoyageSetup): Chip[] {
  const { needs = {}, cost = {}, results } = choice;
  const chips = needsInWords(needs, setup).map((words) => sure('need', null, capitalised(words)));
  const paid = { ...voyage, featured: member?.sheet.id ?? voyage.featured };
  for (const supply of COSTS) {
    if (!cost[supply]) continue;
    paid[supply] = Math.max(0, paid[supply] - cost[supply]);
    chips.push(sure('cost', supply, `Costs ${amountOf(supply, cost[supply])}`));
  }
  if (results.length === 2 && results[0]?.weight === results[1]?.weight) chips.push(sure('odds', null, 'Even odds'));

  const futures = results.map((result) => futureOf(paid, result, setup));
  const distinct = futures.flat().filter((prospect, index, all) => all.findIndex(isLike(prospect)) === index);
  const stakes = distinct.map((prospect) => stakeOf(prospect, futures, member?.sheet.name ?? 'someone'));
  return [...chips, ...stakes.filter(({ kind }) => kind === 'gain'), ...stakes.filter(({ kind }) => kind === 'loss')];
}

function sure(kind: Chip['kind'], about: Chip['about'], text: string): Chip {
  return { kind, about, text, isSure: true };
}

const isLike = (one: Prospect) => (other: Prospect) => one.about === other.about && one.isLoss === other.isLoss;

function futureOf(voyage: Voyage, { effects, then }: ChoiceResult, setup: VoyageSetup): Prospect[] {
  const prospects = prospectsOf(voyage, effects, setup);
  // Salvage holds some of every supply, which may make up for a loss.
  const isOffset = ({ about, isLoss }: Prospect) => isLoss && COSTS.some((supply) => supply === about);
  if (effects.salvage) for (const prospect of prospects.filter(isOffset)) prospect.isDoubtful = true;
  if (!then) return prospects;
  prospects.push(...(then.kind === 'derelict' ? gain('derelict') : loss(then.kind === 'ship' ? 'fight' : 'boarding')));
  if (prospectsOf(voyage, then.prize?.effects ?? {}, setup).some(({ isLoss }) => !isLoss))
    prospects.push({ about: 'prize', isLoss: false, isDoubtful: true });
  return prospects;
}

function stakeOf(prospect: Prospect, futures: Prospect[][], who: string): Chip {
  const { about, isLoss } = prospect;
  const kind = isLoss ? 'loss' : 'gain';
  const isSure = futures.every((future) => future.filter(isLike(prospect)).some(({ isDoubtful }) => !isDoubtful));
  const amounts = futures.flatMap((future) => future.filter(isLike(prospect)).map(({ amount = 0 }) => amount));
  const [least, most] = [Math.min(...amounts), Math.max(...amounts)];
  const money = (isSure ? least : most) >= GOOD_MONEY ? 'good money' : 'scrap';
  const amount = about === 'scrap' && !isLoss ? money : `${least < most ? `${least}–` : ''}${amountOf(about, most)}`;
  const words = WORDS[about][kind]?.[isSure ? 0 : 1];
  if (!words) throw new Error(`There are no words for a ${kind} of ${about}.`);
  return { kind, about, isSure, text: capitalised(words.replace(/[#@]/, (mark) => (mark === '#' ? amount : who))) };
}

function amountOf(about: Topic, amount: number): string {
  if (about === 'fleet') return counted(amount, 'jump');
  return about === 'missiles' ? counted(amount, 'missile') : `${amount} ${about}`;
}
