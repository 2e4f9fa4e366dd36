// Docking at a station, and taking a seat at its match.
import { copyState } from '../../../kernel/copy';
import { bestOf, itemAt } from '../../../kernel/lists';
import { statOf } from '../../crew/sheet';
import { ratingsOf, withGuest } from '../../hockey/guest';
import { FLAW_KINDS, type MatchSetup, sideSchema } from '../../hockey/schema';
import { cureAll, findMember, sheetOf } from '../crew';
import { matches } from '../encounters/games';
import { here } from '../map/chart';
import { nextPlace, nextStream } from '../map/place';
import type { CommandOf, Member, OwnCommand, Ruling, Voyage, VoyageContext, VoyageSetup } from '../schema';
import { byId } from '../store/catalogue';
import { noSuchMember } from '../store/refit';
import { LEAST_STAKE, mostStake, oddsOn, payoutOn } from './odds';
import { fixturesIn, playUpTo, stationRound, unplayedIn } from './season';

/** The match is that of the side last backed, if it is playing. Once its round is over, it is a friendly. */
export function dock(voyage: Voyage, context: VoyageContext): void {
  const random = nextStream(voyage, context);
  const round = stationRound(voyage);
  const season = playUpTo(voyage, round - 1, context);
  const fixtures = fixturesIn(season, round);
  const followed = season.backed.at(-1)?.team;
  const fixture = fixtures.find(({ home, away }) => home === followed || away === followed) ?? random.pick(fixtures);
  const flaw = { team: random.pick(sideSchema.options), kind: random.pick(FLAW_KINDS) };
  const counts = unplayedIn(season, round).some(({ home }) => home === fixture.home);
  cureAll(voyage);
  voyage.scene = { kind: 'station', ...fixture, flaw, ...(counts && { round }) };
}

export function skaterOf(member: Member) {
  const sheet = sheetOf(member);
  return { name: sheet.name, speed: statOf(sheet, 'speed'), attack: statOf(sheet, 'attack') };
}

export function stationChoices(voyage: Voyage): OwnCommand[] {
  const { crew } = voyage;
  const best = bestOf(crew, (member) => {
    const { skating, shooting } = ratingsOf(skaterOf(member));
    return skating + shooting;
  });
  const stake = Math.min(mostStake(voyage), voyage.scrap);
  return [
    { kind: 'pass_by' },
    { kind: 'attend', team: null, stake: 0, guest: null, watch: 'skip' },
    { kind: 'attend', team: 'home', stake: LEAST_STAKE, guest: null, watch: 'skip' },
    { kind: 'attend', team: 'away', stake: LEAST_STAKE, guest: itemAt(crew, crew.length - 1).sheet.id, watch: 'skip' },
    ...sideSchema.options.map(
      (team) => ({ kind: 'attend', team, stake, guest: best?.sheet.id ?? null, watch: 'highlights' }) as const,
    ),
  ];
}

export function attend(voyage: Voyage, command: CommandOf<'attend'>, setup: VoyageSetup): Ruling {
  const { scene } = voyage;
  if (scene.kind !== 'station') return 'There is no match on here.';
  const { team, stake, guest, watch } = command;
  const member = guest === null ? undefined : findMember(voyage, guest);
  if (guest !== null && !member) return noSuchMember(guest);
  if (!team && (stake !== 0 || member)) return 'Back a side first.';
  if (team && (!Number.isInteger(stake) || stake < LEAST_STAKE || stake > mostStake(voyage)))
    return `A stake here is a whole number from ${LEAST_STAKE} to ${mostStake(voyage)} scrap.`;
  if (stake > voyage.scrap) return `The stake is ${stake} scrap, and you have ${voyage.scrap}.`;
  return (context) => {
    const { name } = here(voyage.chart);
    const { flaw, round } = scene;
    const [home, away] = [copyState(byId(setup.teams, scene.home)), copyState(byId(setup.teams, scene.away))];
    const match: MatchSetup = {
      name,
      home,
      away,
      rules: 'open',
      suddenDeath: true,
      ...(flaw && { flaw }),
      ...(team && { coached: team, hasCalls: true }),
    };
    if (team && member) match[team] = withGuest(match[team], skaterOf(member));
    voyage.scrap -= stake;
    const wager = team && { team, stake, pays: payoutOn(stake, oddsOn(scene, team, setup)) };
    context.emit({ kind: 'encounter_started', encounter: 'hockey', name });
    const game = matches.start(nextPlace(voyage), match, context);
    voyage.scene = { kind: 'hockey', game, wager, guest, watch, ...(round && { round }) };
  };
}
