import { itemAt } from '../../../../kernel/lists';
import { rivalOf } from '../../../../sims/hockey/physics/rink';
import type { MatchEvent, MatchSetup, Side, Tactic } from '../../../../sims/hockey/schema';
import type { MatchSummary } from '../../../../sims/hockey/summary';
import type { CurrentGame } from '../../../../store/game/connect';
import type { Weight } from './commentator';
import { nicknameOf, playerNameOf } from '../names';

const POINT_BLANK_FEET = 15;
const LONG_RANGE_FEET = 40;

export const WEIGHTS: Record<MatchEvent['kind'], Weight> = {
  faceoff: 'routine',
  pass: 'routine',
  dump: 'routine',
  poke: 'routine',
  check: 'routine',
  interception: 'routine',
  shot: 'routine',
  covered: 'routine',
  block: 'notable',
  save: 'notable',
  post: 'notable',
  stuck: 'notable',
  offside: 'notable',
  icing: 'notable',
  penalty_over: 'notable',
  penalty: 'big',
  goal: 'big',
  tactic_changed: 'big',
  goalie_pulled: 'big',
  goalie_returned: 'big',
  sudden_death: 'big',
  shoot_out: 'big',
  final_horn: 'big',
};

/** In a line, {who} did it, to or with {other}, for the {team}, against the {rivals}. */
const LINES = {
  faceoff: ['The puck is down.', 'The referee drops it, and gets out of the way.', 'Sticks down, and off we go.'],
  pass: [
    '{who} looks for {other}.',
    '{who} slides it over towards {other}.',
    '{who} moves it on. {other} wants it.',
    '{other} calls for it, and {who} obliges.',
    'The {team} work it round, {who} to {other}.',
    '{who} has seen {other}, or is pretending to have.',
    'A quick one from {who}, meant for {other}.',
  ],
  dump: [
    '{who} throws it down the ice.',
    '{who} is out of ideas, and sends it deep.',
    '{who} makes it someone else’s problem.',
  ],
  poke: [
    '{who} pokes it away from {other}.',
    '{who} picks the pocket of {other}.',
    '{other} had it a moment ago. Ask {who}.',
  ],
  check: [
    '{who} flattens {other}.',
    '{who} introduces {other} to the ice.',
    '{other} meets {who}, and will remember it.',
    '{who} parts {other} from the puck.',
    'That hit by {who} was felt on three decks.',
  ],
  interception: [
    '{who} reads it, and cuts it off.',
    'A lovely pass, straight to {who} of the {team}.',
    '{who} steps in. Thank you very much.',
  ],
  shot: [
    '{who} shoots!',
    '{who} lets it go from {feet} feet!',
    '{who} winds up…',
    'A look for {who}, {feet} feet out!',
  ],
  block: [
    '{who} blocks it, and regrets it at once.',
    'Into the shins of {who}.',
    '{who} gets in the way. That will bruise.',
  ],
  catch: [
    '{who} swallows it whole.',
    'Glove save, {who}, with a small flourish.',
    '{who} holds on. No rebound there.',
    '{who} signs for it like a parcel.',
  ],
  save: [
    'Pad save by {who}, and it is loose!',
    '{who} kicks it out!',
    '{who} stops it, possibly on purpose.',
    '{who} says no to the {rivals}.',
    '{who} gets a piece of it!',
  ],
  covered: ['{who} lies on it until the whistle.', '{who} covers up, and everyone breathes.'],
  post: [
    'Off the post! The whole hull rings.',
    'Iron! An inch from glory.',
    'The post makes its best save of the night.',
  ],
  stuck: ['The puck is going nowhere. Face-off.', 'The referee tires of waiting, and whistles.'],
  offside: ['The {team} are offside.', 'Offside: the {team} arrived before the puck did.'],
  icing: ['Icing on the {team}. All the way back.', 'The {team} ice it, and nobody is proud.'],
  penalty: [
    '{who} goes off for {foul}.',
    '{who} is called for {foul}, and is astonished.',
    'That is {foul}. {who} can think it over in the box.',
  ],
  penalty_over: ['{who} is out of the box.', '{who} returns, a reformed character.'],
  closeGoal: [
    '{who} scores from the doorstep!',
    '{who} bangs it home for the {team}!',
    '{who} scores, and will say it was harder than it looked!',
  ],
  goal: [
    '{who} scores for the {team}!',
    '{who} buries it from {feet} feet!',
    '{who} scores! The {rivals} look at one another.',
    '{who} picks a corner, and scores!',
  ],
  longGoal: [
    '{who} scores from {feet} feet!',
    '{who} scores from another time zone!',
    'Through everybody! {who} scores from long range!',
  ],
  goalie_pulled: ['The {team} pull their goalie. Six skaters, and a prayer.'],
  goalie_returned: ['The {team} think better of it. The goalie is back.'],
  sudden_death: [
    'Level at the horn. The next goal wins it.',
    'Sudden death. Nobody is going home, and nobody is blinking.',
  ],
  shoot_out: ['The ice is needed for cargo. It goes to a shoot-out.'],
  final_horn: ['There is the horn.'],
};

const TACTIC_LINES: Record<Tactic, string[]> = {
  press: ['The {team} are told to press. Here they come.'],
  balanced: ['The {team} settle into their shape.'],
  trap: ['The {team} fall back into the trap. The crowd goes for snacks.'],
};

/** The same event always gets the same line: its place in the log picks one. */
export function wordsFor(
  event: MatchEvent,
  { setup, summary }: CurrentGame<MatchSetup, MatchSummary>,
  sequence: number,
): string {
  const lines = linesFor(event);
  const team: Side = 'team' in event ? event.team : 'home';
  const blanks: Record<string, string> = {
    who: playerNameOf(summary, 'scorer' in event ? event.scorer : 'player' in event ? event.player : ''),
    other: playerNameOf(summary, 'to' in event ? event.to : 'on' in event ? event.on : ''),
    team: nicknameOf(setup, team),
    rivals: nicknameOf(setup, rivalOf(team)),
    feet: 'distance' in event ? event.distance.toFixed(0) : '',
    foul: 'foul' in event ? event.foul : '',
  };
  return itemAt(lines, sequence % lines.length).replace(/\{(\w+)\}/g, (blank, name: string) => blanks[name] ?? blank);
}

function linesFor(event: MatchEvent): string[] {
  if (event.kind === 'tactic_changed') return TACTIC_LINES[event.tactic];
  if (event.kind === 'save' && event.caught) return LINES.catch;
  if (event.kind === 'goal' && event.distance < POINT_BLANK_FEET) return LINES.closeGoal;
  if (event.kind === 'goal' && event.distance > LONG_RANGE_FEET) return LINES.longGoal;
  return LINES[event.kind];
}
