// The last fight: what is told before each phase, and the ship that is fought.
import { copyState } from '../../../kernel/copy';
import { itemAt } from '../../../kernel/lists';
import { NO_HAZARD, rulesSchema, type ShipSetup } from '../../ship/schema';
import { addMember, whyCrewIsFull } from '../crew';
import { strengthened, withTwinGun } from '../encounters/enemy-strength';
import { changeSupply } from '../events/effects/supplies';
import type { ReportLine, Voyage, VoyageContext, VoyageSetup } from '../schema';
import type { LastFight, Person } from '../schema/consequences';
import { specOf } from '../ship';
import { byId } from '../store/catalogue';
import { changedBy } from './changes';
import { deedsOf } from './deeds';
import { timedSurges, withSurgesOf } from './surges';
import { flagshipOf, phaseJoinedTo } from './which';

/** Before one phase, from all friends together. */
const MOST_GIVEN = 8;

/** Friends do what they can for the ship, and the report says what each earlier choice has changed. */
export function meetFlagship(voyage: Voyage, phase: number, earlier: ReportLine[], context: VoyageContext): void {
  const { setup } = context;
  const { title, briefing } = itemAt(flagshipOf(voyage, setup).phases, phase);
  const { told } = foeIn(voyage, phase, setup);
  const toGive = { hull: MOST_GIVEN, missiles: MOST_GIVEN };
  const give = (supply: keyof typeof toGive, offered = 0) => {
    const amount = Math.min(offered, toGive[supply]);
    toGive[supply] -= amount;
    return changeSupply(voyage, supply, amount, setup).map(({ text }) => `${text} for you.`);
  };
  const deeds = lastFightsOf(voyage, setup).flatMap((change, index): ReportLine[] => {
    const { text, ally, enemy, hull = 0 } = change;
    const sentences = [
      ...itemAt(told, index),
      ...(ally && phase === 0 ? [welcome(voyage, ally, context)] : []),
      ...give('hull', change.repairs),
      ...give('missiles', change.missiles),
    ];
    const line = { about: aboutOf(change), text: sentences.join(' '), isLoss: enemy !== undefined || hull > 0 };
    if (phase === 0) return [{ ...line, text: line.text || 'It makes no difference now.', note: text }];
    return line.text ? [line] : [];
  });
  const lines = [...earlier, ...ordealLines(voyage, phase, setup), ...deeds];
  voyage.scene = { kind: 'report', title, text: briefing, lines, next: { kind: 'flagship', phase } };
}

export function flagshipFight(voyage: Voyage, phase: number, setup: VoyageSetup): ShipSetup {
  const { spec, script } = foeIn(voyage, phase, setup);
  return copyState({
    rules: rulesSchema.parse({ jumpDrive: false }),
    player: specOf(voyage, setup),
    enemy: spec,
    captain: itemAt(flagshipOf(voyage, setup).phases, phase).temperament,
    hazard: byId(setup.hazards, NO_HAZARD),
    script,
  });
}

function foeIn(voyage: Voyage, phase: number, setup: VoyageSetup) {
  const { spec, script } = itemAt(flagshipOf(voyage, setup).phases, phase);
  const { flagshipBars: bars, enemyHull } = setup.difficulty;
  const foe = {
    spec: withTwinGun(strengthened(spec, bars, enemyHull.at(-1)), bars),
    script: withSurgesOf(script, phaseJoinedTo(voyage, phase, setup)?.script ?? []),
  };
  return changedBy(lastFightsOf(voyage, setup), foe, setup);
}

function lastFightsOf(voyage: Voyage, setup: VoyageSetup): LastFight[] {
  return deedsOf(voyage, setup).flatMap(({ lastFight }) => lastFight ?? []);
}

function welcome(voyage: Voyage, { name, species }: Person, context: VoyageContext): string {
  if (whyCrewIsFull(voyage)) return `There is no berth for ${name}.`;
  return addMember(voyage, name, byId(context.setup.species, species), context).text;
}

function aboutOf({ ally, enemy, deserters, missiles, hull, repairs }: LastFight): ReportLine['about'] {
  if (ally ?? enemy ?? deserters) return 'crew';
  if (hull ?? repairs) return 'hull';
  return missiles ? 'missiles' : 'system';
}

function ordealLines(voyage: Voyage, phase: number, setup: VoyageSetup): ReportLine[] {
  const next = phaseJoinedTo(voyage, phase, setup);
  if (!next) return [];
  const surges = timedSurges(next.script).map(({ name }) => name);
  const text = `${next.title} follows with no pause. Its ${surges.join(' and ')} begins in this fight.`;
  return [{ about: 'fleet', text, note: next.briefing, isLoss: true }];
}
