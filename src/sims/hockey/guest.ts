// One of the crew, lent to a team for a match.
import { bestOf, itemAt, range, sumOf } from '../../kernel/lists';
import { clamp } from '../../kernel/vector';
import { ANSWERS } from './calls/answers';
import { type Match, POSITIONS, type Team } from './schema';

export { matchWinner } from './ending';

const FORWARDS = (['left_wing', 'centre', 'right_wing'] as const).map((position) => POSITIONS.indexOf(position));
/** A human with bare hands is as good as the league's usual forward. */
const HUMAN = { speed: 6, attack: 10, rating: 55 };
const RATING_PER = { speed: 9, attack: 2.5 };
const INJURY_PERCENT = { perCheck: 12, most: 60 };

interface Guest {
  name: string;
  speed: number;
  attack: number;
}

export function ratingsOf({ speed, attack }: Omit<Guest, 'name'>): { skating: number; shooting: number } {
  const rated = (gain: number) => clamp(Math.round(HUMAN.rating + gain), 1, 100);
  return {
    skating: rated((speed - HUMAN.speed) * RATING_PER.speed),
    shooting: rated((attack - HUMAN.attack) * RATING_PER.attack),
  };
}

/** The guest takes the place of the weakest forward, passes and checks as they would, and wears the highest free number. */
export function withGuest(team: Team, guest: Guest): Team {
  const { roster } = team;
  const benched = bestOf(
    FORWARDS.map((index) => itemAt(roster, index)),
    ({ skating, shooting }) => -(skating + shooting),
  );
  const number = Math.max(...range(100).filter((free) => roster.every((player) => player.number !== free)));
  return {
    ...team,
    roster: roster.map((player) =>
      player === benched ? { ...player, name: guest.name, number, ...ratingsOf(guest), guest: true } : { ...player },
    ),
  };
}

/** The chance that the guest comes off hurt, as things stand. */
export function injuryPercent(match: Match): number {
  const risk = (match.answers ?? []).reduce((times, id) => times * (ANSWERS[id].risk ?? 1), 1);
  return Math.min(INJURY_PERCENT.most, checksOnGuest(match) * INJURY_PERCENT.perCheck * risk);
}

export function checksOnGuest({ bodies }: Match): number {
  return sumOf(bodies, ({ checksTaken = 0 }) => checksTaken);
}
