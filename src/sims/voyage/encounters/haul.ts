// Coming back from a derelict: the vault's prize, the team's finds, and the fleet's gain.
import type { Outcome } from '../../../kernel/contract';
import { bestOf, range, sumOf } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { counted } from '../../../kernel/words';
import { wearing } from '../../crew/inventory';
import type { Item, Sheet } from '../../crew/schema';
import { type Haul, haulOf } from '../../derelict/aftermath';
import { meritOf } from '../../derelict/loot';
import { skillsOfClone } from '../../ship/crew/clones';
import { cloneLine, findMember, whyCrewIsFull } from '../crew';
import { endVoyage } from '../ending';
import { drawnOnly, takeOption } from '../events/effects/one-of';
import { applyEffects, settled } from '../events/effects/table';
import { MOST } from '../limits';
import { isCaught, nextStream, note } from '../map/place';
import type { EventEffects, ReportLine, RewardOption, SceneOf, Voyage, VoyageContext } from '../schema';
import { resaleOf } from '../store/catalogue';
import { fleetGainIn, scrapKeptOf } from './derelicts';
import { loseBeaconToFleet } from './enemies';
import { bringTeamBack } from './homecoming';

const WORDS = {
  victory: 'The vault is open. It holds more than the team can carry, and the ship has time for one trip.',
  fled: 'The team comes back without the prize, and empties its pockets.',
  defeat: 'You hold the airlock open for as long as you dare.',
};

export function settleDerelict(
  voyage: Voyage,
  scene: SceneOf<'derelict'>,
  outcome: Outcome,
  context: VoyageContext,
): void {
  const { setup } = context;
  const { name: title } = scene.game.state;
  const haul = haulOf(scene.game.state, scene.game.setup);
  const finds = [
    ...haul.stash,
    ...haul.party.flatMap(({ health, items }) => (health > 0 ? items.splice(MOST.carried) : [])),
  ];
  const lines = [
    ...returnClones(voyage, haul, title),
    ...bringTeamBack(voyage, haul.party, haul.nearDeath, title, context),
  ];
  if (voyage.crew.length === 0) return endVoyage(voyage, 'crew_lost', context);

  lines.push(...applyEffects(voyage, [{ fleet: fleetGainIn(haul.timeSpent) }], context));
  const next = isCaught(voyage, setup) ? ({ kind: 'fleet' } as const) : null;
  if (next) {
    const warning: ReportLine = { about: 'fleet', text: 'The fleet has taken this beacon.', isLoss: true };
    lines.push(warning, ...loseBeaconToFleet(voyage, context));
  }
  if (outcome === 'defeat') {
    voyage.scene = { kind: 'report', title, text: WORDS.defeat, lines, next };
    return;
  }

  const isWon = outcome === 'victory';
  voyage.record.vaults += Number(isWon);
  note(voyage, `${isWon ? 'Opened the vault of' : 'Turned back in'} ${title}.`);
  const random = nextStream(voyage, context);
  const survivors = signOn(voyage, haul.recruits, random, context);
  const takings = takingsOf(voyage, haul.scrap, finds, context);
  const prizes = isWon ? [{ oneOf: vaultOptions(voyage) }, scene.prize?.effects ?? {}] : [];
  voyage.scene = {
    kind: 'reward',
    title,
    text: isWon ? (scene.prize?.text ?? WORDS.victory) : WORDS.fled,
    lines: [...lines, ...survivors.lines, ...takings.lines],
    next,
    spoils: [
      ...takings.spoils,
      ...prizes.flatMap((prize) => settled(voyage, prize, setup, random)),
      ...survivors.spoils,
    ],
  };
}

interface Share {
  lines: ReportLine[];
  spoils: EventEffects[];
}

export function vaultOptions(voyage: Voyage): RewardOption[] {
  return [{ kind: 'augment' }, { kind: 'weapon' }, { kind: whyCrewIsFull(voyage) ? 'augment' : 'crew' }];
}

/** They come home with the living. What they carried stays where they fell, unless the others picked it up. */
function returnClones(voyage: Voyage, { party, cloned }: Haul, place: string): ReportLine[] {
  return party.flatMap((fighter) => {
    const member = cloned.includes(fighter.id) && findMember(voyage, fighter.id);
    if (!member) return [];
    Object.assign(fighter, { health: 1, weapon: null, armor: null, items: [] });
    member.skills = skillsOfClone(member.skills);
    return cloneLine(voyage, member, `at ${place}`);
  });
}

/** Once the berths are full, each is offered in place of one of the crew. */
function signOn(voyage: Voyage, survivors: number, random: Random, context: VoyageContext): Share {
  const share: Share = { lines: [], spoils: [] };
  for (const _ of range(survivors)) {
    const offer = settled(voyage, { oneOf: [{ kind: 'crew' }] }, context.setup, random);
    if (whyCrewIsFull(voyage)) share.spoils.push(...offer);
    else
      for (const option of drawnOnly(offer.flatMap(({ oneOf = [] }) => oneOf)))
        share.lines.push(takeOption(voyage, option, context));
  }
  return share;
}

/** The scrap, and the finds that someone has a use for. The rest are broken up. */
function takingsOf({ crew }: Voyage, found: number, finds: Item[], { setup }: VoyageContext): Share {
  const sheets = crew.map(({ sheet }) => ({ ...sheet }));
  const resale = (spec: Item) => resaleOf({ kind: 'item', spec });
  const [useful, useless]: [Item[], Item[]] = [[], []];
  for (const item of finds.toSorted((a, b) => resale(b) - resale(a)))
    (tryOn(sheets, item) ? useful : useless).push(item);
  const [kept, broken] = [scrapKeptOf(found, setup), sumOf(useless, resale)];
  const news = [
    kept < found && `Of ${found} scrap, ${kept} is fit for a ship.`,
    broken > 0 && `${broken} scrap comes of breaking up ${counted(useless.length, 'thing')} that nobody can use.`,
  ];
  return {
    lines: news.flatMap((text) => (text ? { about: 'scrap', text, isLoss: false } : [])),
    spoils: [{ scrap: kept + broken }, ...useful.map(({ id }) => ({ item: id }))],
  };
}

/** Puts it on the sheet that gains most, if any does, so that two finds are never kept for one pair of hands. */
function tryOn(sheets: Sheet[], item: Item): boolean {
  const gainOf = (sheet: Sheet) =>
    item.slot === 'consumable' ? MOST.carried - sheet.items.length : meritOf(wearing(sheet, item)) - meritOf(sheet);
  const taker = bestOf(sheets, gainOf);
  if (!taker || gainOf(taker) <= 0) return false;
  Object.assign(taker, item.slot === 'consumable' ? { items: [...taker.items, item] } : wearing(taker, item));
  return true;
}
