// Choices that open only to the right crew, system or gear.
import { SYSTEMS } from '../../ship/systems/list';
import { byId } from '../store/catalogue';
import { skillLevel } from '../crew';
import type { Member, Needs, Voyage, VoyageSetup } from '../schema';
import { barsOf } from '../ship';

/** The one of the crew who meets these needs, if they ask anything of the crew. */
export function memberFor({ crew, ship }: Voyage, { species, skill, item }: Needs = {}): Member | undefined {
  if (!species && !skill && !item) return undefined;
  const fitting = crew.filter(
    (member) => (!species || member.species === species) && (!skill || skillLevel(member, skill) > 0),
  );
  const hasItem = ({ sheet }: Member) => [sheet.weapon, sheet.armor, ...sheet.items].some((own) => own?.id === item);
  return fitting.find(hasItem) ?? (!item || ship.locker.includes(item) ? fitting[0] : undefined);
}

export function areMet(voyage: Voyage, needs: Needs, setup: VoyageSetup): boolean {
  const { species, skill, item, system, bars = 1, weapon, augment, flag } = needs;
  const { ship, flags } = voyage;
  return (
    (!(species ?? skill ?? item) || memberFor(voyage, needs) !== undefined) &&
    (!system || barsOf(ship, system) >= bars) &&
    (!weapon || ship.weapons.some((id) => byId(setup.weapons, id).class === weapon)) &&
    (!augment || ship.augments.includes(augment)) &&
    (!flag || flags.includes(flag))
  );
}

export function needsInWords(needs: Needs, setup: VoyageSetup): string[] {
  const { species, skill, item, system, bars = 1, weapon, augment, flag } = needs;
  return [
    species && `${byId(setup.species, species).name} crew`,
    skill && `skill at ${SYSTEMS[skill].name}`,
    item && byId(setup.items, item).name,
    system && (bars > 1 ? `${SYSTEMS[system].name} ${bars}` : SYSTEMS[system].name),
    weapon && `${weapon === 'ion' ? 'an' : 'a'} ${weapon} weapon`,
    augment && byId(setup.augments, augment).name,
    flag && 'an earlier deed',
  ].filter((words) => words !== undefined);
}
