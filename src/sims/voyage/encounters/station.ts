// Stations: a doctor, and a match to bet on.
import { copyState } from '../../../kernel/copy';
import { itemAt } from '../../../kernel/lists';
import { statOf } from '../../crew/sheet';
import { checksOnGuest, matchWinner, withGuest } from '../../hockey/guest';
import type { MatchSetup, Side } from '../../hockey/schema';
import { byId } from '../store/catalogue';
import { here } from '../map/chart';
import { cureAll, findMember, injure, sheetOf } from '../crew';
import { matches } from './games';
import { nextPlace, nextStream, note } from '../map/place';
import { noSuchMember } from '../store/refit';
import {
  ANY,
  type CommandOf,
  type Ruling,
  type SceneOf,
  type Voyage,
  type VoyageContext,
  type VoyageSetup,
} from '../schema';
import { settled } from '../events/effects/table';

export const LEAST_STAKE = 5;
/** What the house pays back, over many matches. */
const RETURN_PERCENT = 95;
const INJURY_PERCENT = { perCheck: 12, most: 60 };

export function mostStake({ sector }: Voyage): number {
  return 15 + 10 * sector;
}

export function dock(voyage: Voyage, context: VoyageContext): void {
  const teams = nextStream(voyage, context).shuffled(context.setup.teams);
  cureAll(voyage);
  voyage.scene = { kind: 'station', home: itemAt(teams, 0).id, away: itemAt(teams, 1).id };
}

export function oddsOn({ home, away }: SceneOf<'station'>, side: Side, { odds }: VoyageSetup) {
  const rated = odds.find((pair) => pair.home === home && pair.away === away);
  const homePercent = rated?.homePercent ?? 50;
  const winPercent = side === 'home' ? homePercent : 100 - homePercent;
  return {
    winPercent,
    isRated: rated !== undefined,
    paysPercent: Math.max(100, Math.floor((100 * RETURN_PERCENT) / Math.max(1, winPercent))),
  };
}

/** Stake included. */
export function payoutOn(stake: number, { paysPercent }: { paysPercent: number }): number {
  return Math.floor((stake * paysPercent) / 100);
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
    const [home, away] = [copyState(byId(setup.teams, scene.home)), copyState(byId(setup.teams, scene.away))];
    const match: MatchSetup = { name, home, away, rules: 'open', suddenDeath: true, ...(team && { coached: team }) };
    if (team && member) {
      const sheet = sheetOf(member);
      match[team] = withGuest(match[team], {
        name: sheet.name,
        speed: statOf(sheet, 'speed'),
        attack: statOf(sheet, 'attack'),
      });
    }
    voyage.scrap -= stake;
    const wager = team && { team, stake, pays: payoutOn(stake, oddsOn(scene, team, setup)) };
    context.emit({ kind: 'encounter_started', encounter: 'hockey', name });
    const game = matches.start(nextPlace(voyage), match, context);
    voyage.scene = { kind: 'hockey', game, wager, guest, watch };
  };
}

export function settleMatch(voyage: Voyage, { game, wager, guest }: SceneOf<'hockey'>, context: VoyageContext): void {
  const random = nextStream(voyage, context);
  const winner = matchWinner(game.state) ?? 'home';
  const member = guest === null ? undefined : findMember(voyage, guest);
  const risk = Math.min(INJURY_PERCENT.most, checksOnGuest(game.state) * INJURY_PERCENT.perCheck);
  const lines = member && random.chance(risk) ? injure(voyage, member, context) : [];
  const { name: title } = game.setup;
  const news = `The ${game.setup[winner].name} won at ${title}.`;
  note(voyage, news);
  if (wager?.team === winner) {
    // The stake is only handed back, so it is no part of what the voyage has earned.
    voyage.scrap += wager.stake;
    lines.unshift({ about: 'scrap', text: `Your stake of ${wager.stake} scrap comes back.`, isLoss: false });
    const spoils = [
      { scrap: wager.pays - wager.stake },
      ...settled(voyage, member ? { item: ANY } : {}, context.setup, random),
    ];
    const thanks = member ? ` The team sends ${member.sheet.name} home with a present.` : '';
    const text = `${news} The bookmaker counts it out twice, hoping for a different answer.${thanks}`;
    voyage.scene = { kind: 'reward', title, text, lines, next: null, spoils };
    return;
  }
  if (wager) lines.unshift({ about: 'scrap', text: `Your stake of ${wager.stake} scrap is lost.`, isLoss: true });
  const text = `${news} ${wager ? 'The bookmaker is very nice about it.' : 'For an hour, nobody mentioned the fleet.'}`;
  voyage.scene = { kind: 'report', title, text, lines, next: null };
}
