// The end of a voyage: its score, and what decided it.
import type { Outcome } from '../../kernel/contract';
import { bestOf, sumOf } from '../../kernel/lists';
import { counted, withArticle } from '../../kernel/words';
import { NO_HAZARD } from '../ship/schema';
import { flagshipOf } from './flagship/which';
import { SECTORS_IN_A_VOYAGE, type Voyage, type VoyageContext, type VoyageSetup } from './schema';
import { byId } from './store/catalogue';

const POINTS = { sector: 100, win: 20, vault: 50, flagship: 1000, hull: 10 };
/** Scrap in hand at a defeat is worth remarking from this much. */
const UNSPENT_SCRAP = 60;
const LAST_ROOMS = { fire: 'a burning room', air: 'an airless room' };

export function endVoyage(voyage: Voyage, ending: NonNullable<Voyage['ending']>, context: VoyageContext): void {
  voyage.ending = ending;
  voyage.scene = { kind: 'map' };
  const score = sumOf(scoreParts(voyage, context.setup), ({ points }) => points);
  context.emit({ kind: 'voyage_ended', outcome: outcomeFor(ending), score });
}

export function outcomeFor(ending: NonNullable<Voyage['ending']>): Outcome {
  return ending === 'flagship_beaten' ? 'victory' : 'defeat';
}

export function scoreParts({ ending, sector, record, ship }: Voyage, { difficulty }: VoyageSetup) {
  const isWon = ending === 'flagship_beaten';
  const wins = record.fights.filter(({ won }) => won).length;
  const crossed = isWon ? SECTORS_IN_A_VOYAGE : sector - 1;
  const parts = [
    { name: `${counted(crossed, 'sector')} crossed`, points: crossed * POINTS.sector },
    { name: `${counted(wins, 'ship fight')} won`, points: wins * POINTS.win },
    { name: `${counted(record.vaults, 'vault')} opened`, points: record.vaults * POINTS.vault },
    { name: 'Scrap earned', points: record.scrapEarned },
    { name: 'The flagship', points: isWon ? POINTS.flagship : 0 },
    { name: `${ship.hull} hull left`, points: isWon ? ship.hull * POINTS.hull : 0 },
  ];
  const extra = Math.round((sumOf(parts, ({ points }) => points) * (difficulty.scorePercent - 100)) / 100);
  return [...parts, { name: difficulty.name, points: extra }].filter(({ points }) => points !== 0);
}

export function verdictOn(voyage: Voyage, setup: VoyageSetup): string {
  const { ending, record, ship, sector } = voyage;
  const last = record.fights.at(-1);
  if (ending === 'flagship_beaten')
    return `The ${setup.ship.name} broke the ${flagshipOf(voyage, setup).name} with ${ship.hull} hull to spare.`;
  if (ending === 'crew_lost' || !last)
    return `The last of the crew died${record.lostTo ? ` in ${LAST_ROOMS[record.lostTo]}` : ''} in sector ${sector}, and the ship drifts on.`;
  return `The ${setup.ship.name} was lost to ${withArticle(last.name)} in sector ${sector}. You met it with ${last.hullLost} hull.`;
}

/** Null unless it is won. */
export function epilogueOf(voyage: Voyage, setup: VoyageSetup): string | null {
  const { ending, crew, record } = voyage;
  if (ending !== 'flagship_beaten') return null;
  const names = crew.map(({ sheet }) => sheet.name);
  const survivors = [names.slice(0, -1).join(', '), ...names.slice(-1)].filter(Boolean).join(' and ');
  const mourning =
    record.fallen.length > 0 ? `, and ${counted(record.fallen.length, 'bunk')} made up that nobody will sleep in` : '';
  return `${flagshipOf(voyage, setup).victory} You turn for home, with ${survivors} aboard${mourning}. For the first time since Onmaa, there is nothing in your wake.`;
}

export function reasonsFor({ ending, record, scrap, sector, ship }: Voyage, setup: VoyageSetup): string[] {
  const isLost = ending !== 'flagship_beaten';
  const earlier = isLost ? record.fights.slice(0, -1) : record.fights;
  const worst = bestOf(earlier, ({ hullLost }) => hullLost);
  const unpaid = earlier.filter(({ won }) => !won).length;
  const hazard = byId(setup.hazards, record.fights.at(-1)?.hazard ?? NO_HAZARD);
  return [
    ending === 'ship_lost' && hazard.id !== NO_HAZARD ? `${hazard.name} in the last fight. ${hazard.description}` : [],
    worst?.hullLost
      ? `The dearest fight${isLost ? ' before that' : ''} was with ${withArticle(worst.name)}, in sector ${worst.sector}: ${worst.hullLost} hull.`
      : [],
    unpaid > 0 ? `${counted(unpaid, 'fight')} ended with no prize.` : [],
    isLost && scrap >= UNSPENT_SCRAP ? `${scrap} scrap was never spent.` : [],
    ship.reactor > setup.ship.reactor ? `The reactor grew from ${setup.ship.reactor} bars to ${ship.reactor}.` : [],
    ship.reactor <= setup.ship.reactor && sector > 1 ? 'The reactor was never enlarged.' : [],
  ].flat();
}
