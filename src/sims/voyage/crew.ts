import { copyState } from '../../kernel/copy';
import { idFrom } from '../../kernel/fields';
import { itemAt } from '../../kernel/lists';
import { type StatusEffect, FOR_GOOD, type Sheet } from '../crew/schema';
import { type Species } from '../ship/schema';
import { newSheet, statOf } from '../crew/sheet';
import type { SystemId } from '../ship/systems/list';
import { SKILL_LEVELS } from '../ship/crew/work';
import type { Fighter } from '../battle/schema';
import { MOST } from './limits';
import { note } from './map/place';
import type { ReportLine, Member, Voyage, VoyageContext, VoyageSetup } from './schema';

const INJURY: StatusEffect = { kind: 'stat', stat: 'speed', amount: -1, rounds: FOR_GOOD, name: 'Injury' };

/** Armed and trained like their namesake among the kits, or else like one that suits their species. */
export function newMember(id: string, name: string, species: Species, number: number, setup: VoyageSetup): Member {
  const isCaster = ({ stats }: Species | Fighter) => stats.magic > stats.attack;
  const suitable = setup.kits.filter((kit) => isCaster(kit) === isCaster(species));
  const kit = setup.kits.find((other) => other.id === id) ?? itemAt(suitable, number % suitable.length);
  const { weapon, armor, items, abilities } = copyState(kit);
  const sheet = rested({ ...newSheet(id, name, species.stats), weapon, armor, items, abilities });
  return { sheet, species: species.id, skills: {}, post: 'pilot', injured: false };
}

export function whyCrewIsFull({ crew, ship: { berths = MOST.crew } }: Voyage): string | null {
  if (crew.length < berths) return null;
  return berths === 1
    ? 'The ship has one berth, and it is taken.'
    : `The ship has berths for ${berths}, and all are taken.`;
}

/** A new hand brings a weapon, and nothing else. */
export function addMember(voyage: Voyage, name: string, species: Species, context: VoyageContext): ReportLine {
  voyage.signedOn += 1;
  const taken = [...context.setup.ship.crew, ...voyage.crew.map(({ sheet }) => sheet)].map(({ id }) => id);
  const id = idFrom(`hand_${voyage.signedOn}`, 'hand', taken);
  const member = newMember(id, name, species, voyage.signedOn, context.setup);
  member.sheet = rested({ ...member.sheet, armor: null, items: [] });
  voyage.crew.push(member);
  context.emit({ kind: 'crew_joined', crew: member.sheet.id, name });
  const kind = species.name.toLowerCase();
  return reported(voyage, `${name}, ${/^[aeiou]/.test(kind) ? 'an' : 'a'} ${kind}, joins the crew.`, false);
}

/** `how` follows their name. */
export function lose(voyage: Voyage, member: Member, how: string, { emit }: VoyageContext): ReportLine {
  const { id, name } = member.sheet;
  voyage.crew = voyage.crew.filter((other) => other !== member);
  emit({ kind: 'crew_lost', crew: id, name });
  return reported(voyage, `${name} ${how}.`, true);
}

export function bury(voyage: Voyage, member: Member, where: string, context: VoyageContext): ReportLine {
  const { record, sector, chart } = voyage;
  const { name } = member.sheet;
  record.fallen.push(`${name} died ${where}, in sector ${sector}.`);
  (record.graves ??= []).push({ name, species: member.species, sector, stop: chart.trail.length - 1, text: where });
  return lose(voyage, member, `died ${where}`, context);
}

export function cloneLine(voyage: Voyage, { sheet }: Member, where: string): ReportLine {
  return reported(voyage, `${sheet.name} died ${where}, and the Clone bay returned them, less skilled.`, true);
}

export function injure(voyage: Voyage, member: Member, { emit }: VoyageContext): ReportLine[] {
  if (member.injured) return [];
  const { id, name } = member.sheet;
  member.injured = true;
  emit({ kind: 'crew_injured', crew: id, name });
  return [reported(voyage, `${name} is injured: −1 speed until a station.`, true)];
}

export function cureAll(voyage: Voyage): ReportLine[] {
  return voyage.crew
    .filter(({ injured }) => injured)
    .map((member) => {
      member.injured = false;
      return reported(voyage, `${member.sheet.name}'s injury is mended.`, false);
    });
}

/** From 0. */
export function skillLevel({ skills }: Member, system: SystemId): number {
  return SKILL_LEVELS.findLastIndex(({ seconds }) => (skills[system] ?? 0) >= seconds);
}

/** As they go into an encounter. */
export function sheetOf({ sheet, injured }: Member): Sheet {
  const copy = copyState(sheet);
  if (injured) copy.effects.push({ ...INJURY });
  return copy;
}

/** The crew heal at once when it is safe. */
export function rested(sheet: Sheet): Sheet {
  return { ...sheet, health: statOf(sheet, 'health') };
}

export function findMember({ crew }: Voyage, id: string): Member | undefined {
  return crew.find(({ sheet }) => sheet.id === id);
}

export function featuredMember(voyage: Voyage): Member {
  return findMember(voyage, voyage.featured) ?? itemAt(voyage.crew, 0);
}

function reported(voyage: Voyage, text: string, isLoss: boolean): ReportLine {
  note(voyage, text);
  return { about: 'crew', text, isLoss };
}
