// Who the ship meets, and how strong they are.
import { copyState } from '../../../kernel/copy';
import { bestOf, itemAt, sumOf } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { clamp } from '../../../kernel/vector';
import { CHARACTERS } from '../../ship/ai/styles';
import { NO_HAZARD, rulesSchema, type ShipSetup, type ShipSpec } from '../../ship/schema';
import { SYSTEMS } from '../../ship/systems/list';
import { here } from '../map/chart';
import { MOST } from '../limits';
import { nextStream, sectorOf } from '../map/place';
import {
  type Danger,
  type Enemy,
  type ReportLine,
  SECTORS_IN_A_VOYAGE,
  type Threat,
  type Voyage,
  type VoyageContext,
  type VoyageSetup,
} from '../schema';
import { specOf } from '../ship';
import { byId } from '../store/catalogue';

export const EDGES = { weaker: -1, even: 0, stronger: 1 };
/** Past the strongest class of ship, each step of strength is this many bars. */
const BARS_PER_TIER = 3;
/** Added to the fleet's ships, on top of being a class stronger. */
const FLEET_BARS = 2;
/** The order in which an enemy's systems grow. Guns come first: thicker shields only make for stalemates. */
const GROWTH = ['weapons', 'weapons', 'engines', 'weapons', 'shields'] as const;

type ShipThreat = Extract<Threat, { kind: 'ship' }>;
export type ShipDanger = Exclude<Danger, { kind: 'boarding' | 'derelict' }>;

export function meetEnemy(voyage: Voyage, context: VoyageContext): void {
  const { spec, temperament } = drawEnemy(
    voyage,
    { kind: 'ship', edge: 'even' },
    context.setup,
    nextStream(voyage, context),
  );
  const hazard = byId(context.setup.hazards, here(voyage.chart).hazard);
  const lines: ReportLine[] = [
    { about: 'weapon', text: `Its captain ${CHARACTERS[temperament].habit}.`, isLoss: true },
  ];
  if (hazard.id !== NO_HAZARD)
    lines.push({ about: 'map', text: `${hazard.name}. ${hazard.description}`, isLoss: true });
  const next: Threat = { kind: 'ship', enemy: spec.id, edge: 'even' };
  voyage.scene = { kind: 'report', title: spec.name, text: spec.description, lines, next };
}

/** Whatever was at the beacon has gone. */
export function meetFleet(voyage: Voyage): void {
  Object.assign(here(voyage.chart), { wares: null, quest: null });
  const text =
    "Tarn's fleet holds this beacon, and has already taken everything worth having. One of its hunters turns your way. There will be little time to pick over the wreck.";
  voyage.scene = { kind: 'report', title: 'The fleet', text, lines: [], next: { kind: 'fleet' } };
}

export function meetFlagship(voyage: Voyage, phase: number, lines: ReportLine[], setup: VoyageSetup): void {
  const { title, briefing } = itemAt(setup.flagship, phase);
  voyage.scene = { kind: 'report', title, text: briefing, lines, next: { kind: 'flagship', phase } };
}

export function fightFor(voyage: Voyage, danger: ShipDanger, context: VoyageContext): ShipSetup {
  const { setup } = context;
  const player = specOf(voyage, setup);
  if (danger.kind === 'flagship') {
    const { spec, temperament, script } = copyState(itemAt(setup.flagship, danger.phase));
    const enemy = strengthened(spec, setup.difficulty.flagshipBars);
    return {
      rules: rulesSchema.parse({ jumpDrive: false }),
      player,
      enemy,
      captain: temperament,
      hazard: byId(setup.hazards, NO_HAZARD),
      script,
    };
  }
  const threat: ShipThreat =
    danger.kind === 'fleet' ? { kind: 'ship', name: "Tarn's Hunter", edge: 'stronger' } : danger;
  const { spec, temperament } = copyState(drawEnemy(voyage, threat, setup, nextStream(voyage, context)));
  const bars =
    itemAt(setup.difficulty.enemyBars, voyage.sector - 1) +
    BARS_PER_TIER * Math.max(0, voyage.sector + EDGES[threat.edge] - SECTORS_IN_A_VOYAGE) +
    (danger.kind === 'fleet' ? FLEET_BARS : 0);
  return {
    rules: rulesSchema.parse({}),
    player,
    enemy: { ...strengthened(spec, bars), name: threat.name ?? spec.name },
    captain: temperament,
    hazard: byId(setup.hazards, threat.hazard ?? here(voyage.chart).hazard),
  };
}

function drawEnemy(voyage: Voyage, threat: ShipThreat, setup: VoyageSetup, random: Random): Enemy {
  const named = setup.enemies.find(({ spec }) => spec.id === threat.enemy);
  if (named) return named;
  const tier = clamp(voyage.sector + EDGES[threat.edge], 1, SECTORS_IN_A_VOYAGE);
  const peers = setup.enemies.filter((enemy) => enemy.tier === tier);
  const fresh = peers.filter(({ spec }) => !voyage.record.fights.some(({ name }) => name === spec.name));
  const wanted = threat.temperament ?? (random.chance(50) ? sectorOf(voyage, setup).temperament : undefined);
  const alike = (threat.temperament ? peers : fresh).filter(({ temperament }) => temperament === wanted);
  return random.pick([alike, fresh, peers].find(({ length }) => length > 0) ?? setup.enemies);
}

/** Each bar comes with the power to run it, and a point of hull. Bars to spare mount a twin of its lightest gun. */
function strengthened(spec: ShipSpec, bars: number): ShipSpec {
  for (let added = 0; added < bars; added++) {
    const system = spec.systems.find(({ id }) => id === GROWTH[added % GROWTH.length]);
    if (system && system.bars < SYSTEMS[system.id].mostBars)
      Object.assign(system, { bars: system.bars + 1, power: system.power + 1 });
  }
  const spare = (spec.systems.find(({ id }) => id === 'weapons')?.bars ?? 0) - sumOf(spec.weapons, ({ draw }) => draw);
  const lightest = bestOf(spec.weapons, ({ draw }) => -draw);
  if (lightest && lightest.draw <= Math.min(spare, bars - 1) && spec.weapons.length < MOST.weapon)
    spec.weapons.push(lightest);
  return { ...spec, reactor: Math.min(MOST.reactor, spec.reactor + bars), hull: Math.min(99, spec.hull + bars) };
}
