import { counted } from '../../../kernel/words';
import { rivalOf } from '../../../sims/hockey/physics/rink';
import type { MatchSetup, Side, Tactic } from '../../../sims/hockey/schema';
import type { MatchSummary, PlayerSummary, TeamSummary } from '../../../sims/hockey/summary';

export const SIDES = ['home', 'away'] as const;
export const SIDE_NAMES: Record<Side, string> = { home: 'Home', away: 'Away' };
export const TACTIC_NAMES: Record<Tactic, string> = { press: 'Press', balanced: 'Balanced', trap: 'Trap' };

export const RULE_WORDS: Record<MatchSetup['rules'], { name: string; help: string }> = {
  open: { name: 'Open rules', help: 'No offside, no icing, no penalties. Play hardly stops.' },
  league: { name: 'League rules', help: 'Offside, icing, and 30-second penalties with power plays.' },
};

/** What the crowd calls a team: "Comets". Two that would be called the same are told apart. */
export function nicknameOf(setup: MatchSetup, side: Side): string {
  const [own, rival] = [setup[side].name, setup[rivalOf(side)].name];
  if (own === rival) return `${SIDE_NAMES[side]} ${lastWordOf(own)}`;
  return lastWordOf(own) === lastWordOf(rival) ? own : lastWordOf(own);
}

export function playerNameOf({ home, away }: MatchSummary, id: string): string {
  return [...home.players, ...away.players].find((player) => player.id === id)?.name ?? 'Somebody';
}

/** "from Vey and Lisle", or "unassisted". */
export function assistWords(summary: MatchSummary, assists: readonly string[]): string {
  return assists.length === 0 ? 'unassisted' : `from ${assists.map((id) => playerNameOf(summary, id)).join(' and ')}`;
}

export function isGuest({ checksTaken }: PlayerSummary): boolean {
  return checksTaken !== undefined;
}

/** Empty for a team that has none. */
export function guestWords({ players }: TeamSummary): string {
  const guest = players.find(isGuest);
  return guest ? `${guest.name}: ${counted(guest.checksTaken ?? 0, 'check')} taken` : '';
}

function lastWordOf(name: string): string {
  return /\S{3,}$/.exec(name)?.[0] ?? name;
}
