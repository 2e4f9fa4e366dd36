// What a team brings back from a derelict or a boarding action: its dead, its wounds and its gear.
import { copyState } from '../../../kernel/copy';
import type { Fighter } from '../../battle/schema';
import { bury, findMember, injure, rested } from '../crew';
import { MOST } from '../limits';
import type { Member, ReportLine, Voyage, VoyageContext } from '../schema';

export function bringTeamBack(
  voyage: Voyage,
  team: Fighter[],
  nearDeath: string[],
  place: string,
  context: VoyageContext,
): ReportLine[] {
  return team.flatMap((fighter) => {
    const member = findMember(voyage, fighter.id);
    if (!member) return [];
    if (fighter.health <= 0) return bury(voyage, member, `at ${place}`, context);
    const lines = newsOfGear(member, fighter);
    unpack(voyage, member, copyState(fighter));
    return [...lines, ...(nearDeath.includes(fighter.id) ? injure(voyage, member, context) : [])];
  });
}

/** A find that was put on is not among the spoils, and would otherwise seem lost. */
function newsOfGear({ sheet }: Member, after: Fighter): ReportLine[] {
  const finds = (['weapon', 'armor'] as const).flatMap((slot) => {
    const item = after[slot];
    return item && item.name !== sheet[slot]?.name ? item.name : [];
  });
  return finds.length > 0
    ? [{ about: 'item', text: `${sheet.name} keeps the ${finds.join(' and the ')}.`, isLoss: false }]
    : [];
}

/** What they cannot go on carrying goes to the locker. */
function unpack({ ship }: Voyage, member: Member, { weapon, armor, items }: Fighter): void {
  ship.locker.push(...items.slice(MOST.carried).map(({ id }) => id));
  member.sheet = rested({ ...member.sheet, weapon, armor, items: items.slice(0, MOST.carried) });
}
