// Meeting another ship: what is shown of it beforehand, and the fight that follows.
import { itemAt, range } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { clamp } from '../../../kernel/vector';
import { CHARACTERS } from '../../ship/ai/styles';
import { NO_HAZARD, rulesSchema, type ShipSetup, type ShipSpec } from '../../ship/schema';
import { withTraits } from '../../ship/traits/give';
import { flagshipFight } from '../flagship/fight';
import { here } from '../map/chart';
import { MOST } from '../limits';
import { nextStream } from '../map/place';
import {
  type Captain,
  type Danger,
  type Enemy,
  type ReportLine,
  SECTORS_IN_A_VOYAGE,
  type Sighting,
  type Threat,
  type Voyage,
  type VoyageContext,
  type VoyageSetup,
} from '../schema';
import { specOf } from '../ship';
import { byId } from '../store/catalogue';
import { drawDesign, drawHunter, drawRack, drawTraits } from './enemy-draws';
import { barsIn, scaled, strengthened, withTwinGun } from './enemy-strength';

export const EDGES = { weaker: -1, even: 0, stronger: 1 };
/** Past the strongest class of ship, each step of strength is this many bars. */
const BARS_PER_TIER = 3;
/** Added to the fleet's ships, on top of being a class stronger. */
const FLEET_BARS = 2;
const CAPTAIN_BARS = 2;
const HUNTER: ShipThreat = { kind: 'ship', name: "Tarn's Hunter", edge: 'stronger' };

type ShipThreat = Extract<Threat, { kind: 'ship' }>;
export type ShipDanger = Exclude<Danger, { kind: 'boarding' | 'derelict' }>;
type Meeting = Exclude<ShipDanger, { kind: 'flagship' }>;

export function meetEnemy(voyage: Voyage, context: VoyageContext): void {
  const { setup } = context;
  const beacon = here(voyage.chart);
  const asked: ShipThreat = { kind: 'ship', edge: 'even', ...(beacon.captain && { enemy: beacon.captain }) };
  delete beacon.captain;
  const { spec, captain, lines } = sight(voyage, asked, context);
  const hazard = byId(setup.hazards, beacon.hazard);
  if (hazard.id !== NO_HAZARD)
    lines.push({ about: 'map', text: `${hazard.name}. ${hazard.description}`, isLoss: true });
  const next: ShipThreat = { ...asked, enemy: spec.id };
  if (captain) next.prize = { text: captain.beaten, effects: { oneOf: range(3).map(() => ({ kind: 'augment' })) } };
  voyage.scene = { kind: 'report', title: spec.name, text: spec.description, lines, next };
}

/** Whatever was at the beacon has gone. */
/** Returns what can be told of the hunter that it sends. */
export function loseBeaconToFleet(voyage: Voyage, context: VoyageContext): ReportLine[] {
  const beacon = here(voyage.chart);
  // A long quest gets away from them, and is found again further on.
  if (beacon.quest && byId(context.setup.stories, beacon.quest).storyline) voyage.quests.push(beacon.quest);
  Object.assign(beacon, { wares: null, quest: null });
  delete beacon.captain;
  return sight(voyage, { kind: 'fleet' }, context).lines;
}

export function meetFleet(voyage: Voyage, context: VoyageContext): void {
  const text =
    "Tarn's fleet holds this beacon, and has already taken everything worth having. One of its hunters turns your way. There will be little time to pick over the wreck.";
  const lines = loseBeaconToFleet(voyage, context);
  voyage.scene = { kind: 'report', title: 'The fleet', text, lines, next: { kind: 'fleet' } };
}

/** Settles which ship the next fight is against, and says what can be told of it. */
export function sight(voyage: Voyage, meeting: Meeting, context: VoyageContext) {
  const { setup } = context;
  voyage.sighted = drawSighting(voyage, meeting, setup, nextStream(voyage, context));
  const { temperament, captain } = enemyWithId(setup, voyage.sighted.enemy);
  const spec = shipFor(voyage, meeting, voyage.sighted, setup);
  const who = captain?.name ?? 'Its captain';
  const lines: ReportLine[] = [
    { about: 'weapon', text: `${spec.crew.length > 0 ? who : 'It'} ${CHARACTERS[temperament].habit}.`, isLoss: true },
    ...(spec.traits ?? []).map(({ name, description, advice }): ReportLine => ({
      about: 'system',
      text: name,
      note: `${description} ${advice}`,
      isLoss: true,
    })),
  ];
  return { spec, captain, lines };
}

export function fightFor(voyage: Voyage, danger: ShipDanger, context: VoyageContext): ShipSetup {
  const { setup } = context;
  if (danger.kind === 'flagship') return flagshipFight(voyage, danger.phase, setup);
  const player = specOf(voyage, setup);
  // A save from before ships were sighted has none.
  const sighting = voyage.sighted ?? drawSighting(voyage, danger, setup, nextStream(voyage, context));
  delete voyage.sighted;
  voyage.met = [...(voyage.met ?? []), { enemy: sighting.enemy, traits: sighting.traits }];
  const { temperament, captain } = enemyWithId(setup, sighting.enemy);
  const { name, hazard } = threatOf(danger);
  const spec = shipFor(voyage, danger, sighting, setup);
  return {
    rules: rulesSchema.parse({}),
    player,
    enemy: { ...spec, name: name ?? spec.name },
    captain: temperament,
    hazard: byId(setup.hazards, hazard ?? here(voyage.chart).hazard),
    ...(captain && captain.script.length > 0 && { script: captain.script }),
  };
}

export function enemyWithId({ enemies }: VoyageSetup, id: string): Enemy {
  return itemAt(
    enemies,
    enemies.findIndex(({ spec }) => spec.id === id),
  );
}

export function captainIn(danger: Danger | null, setup: VoyageSetup): Captain | undefined {
  return danger?.kind === 'ship' && danger.enemy ? enemyWithId(setup, danger.enemy).captain : undefined;
}

function threatOf(meeting: Meeting): ShipThreat {
  return meeting.kind === 'fleet' ? HUNTER : meeting;
}

function tierOf({ sector }: Voyage, meeting: Meeting): number {
  return clamp(sector + EDGES[threatOf(meeting).edge], 1, SECTORS_IN_A_VOYAGE);
}

function drawSighting(voyage: Voyage, meeting: Meeting, setup: VoyageSetup, random: Random): Sighting {
  const usual = tierOf(voyage, meeting);
  const enemy =
    meeting.kind === 'fleet'
      ? drawHunter(voyage, usual, setup, random)
      : meeting.enemy
        ? enemyWithId(setup, meeting.enemy)
        : drawDesign(voyage, { tier: usual, temperament: meeting.temperament }, setup, random);
  // An event that names a design gets it as strong as it was written.
  const tier = threatOf(meeting).enemy && !enemy.captain ? enemy.tier : usual;
  const spec = grown(voyage, meeting, enemy, tier, setup);
  const drawn = <Mounted extends { id: string; draw: number }>(
    rack: 'weapons' | 'drones',
    pools: string[][] | undefined,
    catalogue: Mounted[],
    slots: number,
  ) => {
    const mounted = pools ? drawRack(pools, catalogue, { bars: barsIn(spec, rack), slots }, random) : [];
    return (mounted.length > 0 ? mounted : spec[rack]).map(({ id }) => id);
  };
  const armed: Sighting = {
    enemy: spec.id,
    tier,
    weapons: drawn('weapons', enemy.weaponPools, setup.weapons, MOST.weapon),
    drones: drawn('drones', enemy.dronePools, setup.drones, MOST.drone),
    traits: [],
  };
  return { ...armed, traits: drawTraits(voyage, enemy, shipFor(voyage, meeting, armed, setup), setup, random) };
}

/** With the hull and the bars that the voyage gives it. */
function grown(voyage: Voyage, meeting: Meeting, enemy: Enemy, tier: number, { difficulty }: VoyageSetup): ShipSpec {
  const bars =
    itemAt(difficulty.enemyBars, voyage.sector - 1) +
    BARS_PER_TIER * Math.max(0, voyage.sector + EDGES[threatOf(meeting).edge] - SECTORS_IN_A_VOYAGE) +
    (meeting.kind === 'fleet' ? FLEET_BARS : 0) +
    (enemy.captain ? CAPTAIN_BARS : 0);
  const hull = itemAt(difficulty.enemyHull, voyage.sector - 1);
  return withTwinGun(strengthened(scaled(enemy.spec, enemy.tier, tier), bars, hull), bars);
}

function shipFor(voyage: Voyage, meeting: Meeting, sighting: Sighting, setup: VoyageSetup): ShipSpec {
  const spec = {
    ...grown(voyage, meeting, enemyWithId(setup, sighting.enemy), sighting.tier, setup),
    weapons: sighting.weapons.map((id) => byId(setup.weapons, id)),
    drones: sighting.drones.map((id) => byId(setup.drones, id)),
  };
  return withTraits(
    spec,
    sighting.traits.map((id) => byId(setup.traits, id)),
  );
}
