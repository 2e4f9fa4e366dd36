import { answerCall, answersNow, whyNoAnswer } from './calls/calls';
import { carrierOf, goalieOf } from './players';
import { attackOf, GOAL_LINE } from './physics/rink';
import { type Match, type MatchCommand, type MatchContext, type MatchSetup, type Side, TACTICS } from './schema';
import { comeOn } from './whistles';

export function refusal(match: Match, command: MatchCommand, setup: MatchSetup): string | null {
  if (command.kind === 'answer_call') return whyNoAnswer(match, command.answer, setup);
  const { coached } = match;
  if (coached && coached !== command.team)
    return `You are coaching the ${setup[coached].name}, and cannot change sides.`;
  if (command.kind === 'coach') return null;
  const goalie = goalieOf(match, command.team);
  if (command.pulled === !goalie)
    return command.pulled ? 'The goalie is already off.' : 'The goalie is already in the net.';
  const carrier = carrierOf(match);
  const isLeavingWithPuck =
    carrier?.team === command.team && carrier.position === (command.pulled ? 'goalie' : 'spare');
  return isLeavingWithPuck ? 'Not while they have the puck.' : null;
}

export function apply(match: Match, command: MatchCommand, context: MatchContext): void {
  if (command.kind === 'answer_call') return answerCall(match, command.answer, context);
  const [{ team }, { emit }] = [command, context];
  match.coached = team;
  if (command.kind === 'coach') {
    match[team].tactic = command.tactic;
    return emit({ kind: 'tactic_changed', team, tactic: command.tactic });
  }
  for (const body of match.bodies.filter((other) => other.team === team)) {
    if (body.position === 'goalie')
      Object.assign(body, { onIce: !command.pulled, x: -(GOAL_LINE - 3) * attackOf(team), y: 0, vx: 0, vy: 0 });
    else if (body.position === 'spare' && command.pulled) comeOn(body);
    else if (body.position === 'spare') Object.assign(body, { onIce: false, vx: 0, vy: 0 });
  }
  emit({ kind: command.pulled ? 'goalie_pulled' : 'goalie_returned', team });
}

export function choices(match: Match, setup: MatchSetup): MatchCommand[] {
  if (match.call) return answersNow(match, setup).map((answer) => ({ kind: 'answer_call', answer }));
  const team: Side = match.coached ?? 'home';
  const commands: MatchCommand[] = [
    ...TACTICS.map((tactic) => ({ kind: 'coach' as const, team, tactic })),
    { kind: 'pull_goalie', team, pulled: goalieOf(match, team) !== undefined },
  ];
  return commands.filter((command) => refusal(match, command, setup) === null);
}
