// Perks: offering a choice of two, and taking one. An offer waits with the crew member, and holds nothing up.
import { quoted } from '../../kernel/words';
import { FOR_GOOD, STATS, type StatusEffect } from '../crew/schema';
import type { Perk, Species } from '../ship/schema';
import { findMember, rested } from './crew';
import { MOST } from './limits';
import { note } from './map/place';
import type { CommandOf, Member, OwnCommand, ReportLine, Ruling, Voyage, VoyageContext, VoyageSetup } from './schema';
import { byId } from './store/catalogue';
import { type SystemId, SYSTEMS } from '../ship/systems/list';

const PERKS_IN_AN_OFFER = 2;

export function hasRoomForPerk({ perks = [], offers = [] }: Member): boolean {
  return perks.length + offers.length < MOST.perks;
}

/** Nothing is offered to someone with no room for another, and nothing that they have or are being offered. */
export function offerPerk(member: Member, { setup, derive }: VoyageContext): ReportLine[] {
  const { sheet, perks = [], offers = [] } = member;
  const species = byId(setup.species, member.species);
  const known = [...perks, ...offers.flat()];
  const open = setup.perks.filter((perk) => !known.includes(perk.id) && suits(perk, species));
  if (!hasRoomForPerk(member) || open.length === 0) return [];
  // A stream of its own, so that an offer changes no other luck.
  const drawn = derive(`perk/${sheet.id}/${perks.length + offers.length}`).shuffled(open);
  member.offers = [...offers, drawn.slice(0, PERKS_IN_AN_OFFER).map(({ id }) => id)];
  return [{ about: 'crew', text: `${sheet.name} has earned a perk.`, isLoss: false }];
}

/** For a skill level that they have just reached. */
export function rewardLevel(member: Member, system: SystemId, context: VoyageContext): ReportLine {
  const perk = offerPerk(member, context).length > 0 ? ', and earns a perk' : '';
  return { about: 'crew', text: `${member.sheet.name} grows better at ${SYSTEMS[system].name}${perk}.`, isLoss: false };
}

/** Not if it changes an ability that they lack, or a figure that their species has already made nothing of. */
function suits({ modifiers }: Perk, { ability, modifiers: inborn }: Species): boolean {
  return modifiers.every(({ stat }) => {
    if (stat === 'ability_time') return ability?.seconds !== undefined;
    if (stat === 'ability_cooldown') return ability !== undefined;
    return !inborn.some((own) => own.stat === stat && own.times === 0 && !own.while);
  });
}

export function perkChoices({ crew }: Voyage): OwnCommand[] {
  return crew.flatMap(({ sheet, offers }) =>
    (offers?.[0] ?? []).map((perk) => ({ kind: 'choose_perk' as const, crew: sheet.id, perk })),
  );
}

export function choosePerk(voyage: Voyage, command: CommandOf<'choose_perk'>, setup: VoyageSetup): Ruling {
  const member = findMember(voyage, command.crew);
  if (!member) return `Nobody aboard is called ${quoted(command.crew)}.`;
  const { id, name } = member.sheet;
  const [offer, ...later] = member.offers ?? [];
  if (!offer) return `${name} has no perk to choose.`;
  if (!offer.includes(command.perk)) return `${name} can choose ${offer.map((perk) => quoted(perk)).join(' or ')}.`;
  const perk = byId(setup.perks, command.perk);
  return ({ emit }) => {
    const { sheet } = member;
    const resists = [...new Set([...sheet.resists, ...perk.resists])];
    member.sheet = rested({ ...sheet, resists, effects: [...sheet.effects, ...effectsOf(perk)] });
    member.perks = [...(member.perks ?? []), perk.id];
    if (later.length > 0) member.offers = later;
    else delete member.offers;
    note(voyage, `${name} took the perk ${perk.name}.`);
    emit({ kind: 'perk_chosen', crew: id, name, perk: perk.id });
  };
}

export function perksNamed(ids: string[] | undefined, { perks }: VoyageSetup): Perk[] {
  return (ids ?? []).map((id) => byId(perks, id));
}

function effectsOf({ name, stats }: Perk): StatusEffect[] {
  return STATS.flatMap((stat) =>
    stats[stat] ? { kind: 'stat', stat, amount: stats[stat], rounds: FOR_GOOD, name } : [],
  );
}
