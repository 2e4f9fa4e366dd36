import { itemAt } from '../kernel/lists';
import { type Side, type Team, type TeamDesign, teamSchema } from '../sims/hockey/schema';
import odds from './base/hockey/odds.json';
import teams from './base/hockey/teams.json';
import { lookUp } from './lookup';
import { isFromPack, type Packs, contentList } from './packs/lists';
import { Problem } from './reader/problem';

export const teamsWith = contentList(teamSchema, teams, (lists) => lists.teams);

/** With no packs. */
export const TEAMS = teamsWith([]);

/** The chance of a home win with sudden death, for every ordered pair of teams. `npm run balance odds` remakes it. */
export const ODDS: { home: string; away: string; homePercent: number }[] = odds;

/** The table knows nothing of a team that a pack has replaced. */
export function oddsWith(packs: Packs): typeof ODDS {
  return ODDS.filter(({ home, away }) => !isFromPack(packs, 'teams', home) && !isFromPack(packs, 'teams', away));
}

/** Evenly matched. */
export const DEFAULT_TEAMS: Record<Side, Team> = { home: itemAt(TEAMS, 0), away: itemAt(TEAMS, 1) };

/** A team given as one rating borrows its names and its colour from the default team on that side. */
export function resolveTeam(design: string | TeamDesign, side: Side, known: Team[]): Team {
  if (typeof design === 'string') return lookUp(known, design, 'team', [side]);
  const { name, rating, roster, style, colour = DEFAULT_TEAMS[side].colour } = design;
  const team = { id: side, name, description: '', colour, style };
  if (roster && rating === undefined) return { ...team, roster };
  if (roster || rating === undefined)
    throw new Problem([side], 'needs either a "rating" from 1 to 100, or a "roster".');
  const ratings = { skating: rating, shooting: rating, passing: rating, checking: rating, goaltending: rating };
  return { ...team, roster: DEFAULT_TEAMS[side].roster.map((player) => ({ ...player, ...ratings })) };
}
