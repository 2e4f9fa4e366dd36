// Jumps, arrivals and the way from one sector to the next.
import { itemAt } from '../../../kernel/lists';
import { nameOrId } from '../../../kernel/words';
import { offerMission } from '../encounters/away';
import { byId } from '../store/catalogue';
import { postCaptain } from './captains';
import { beaconId, dealNames, drawBeacons, here, hereIndex } from './chart';
import { meetEnemy, meetFleet } from '../encounters/enemies';
import { meetFlagship } from '../flagship/fight';
import { fleetStart } from './fleet';
import { advanceFleet, isAtExit, isCaught, nextStream, note, sectorOf } from './place';
import { carryQuests } from './quests';
import { drawTree, knownColumns } from './tree';
import {
  type Chart,
  type CommandOf,
  type Ruling,
  SECTORS_IN_A_VOYAGE,
  type SectorTree,
  type Voyage,
  type VoyageContext,
  type VoyageSetup,
} from '../schema';
import { dock } from '../station/attend';
import { openStore } from '../store/store';
import { beginEvent, drawEvent } from '../events/play';
import { voyageStat } from '../ship';
import { applyEffects } from '../events/effects/table';
import { countSector } from '../feats/tally';

/** Of the hostile ships with no named captain. */
const HAIL_PERCENT = 38;
/** What a tanker spares once every written call for help has been heard. */
const SPARED_FUEL = 2;
const BUSY = 'Settle things at this beacon first.';

export function drawChart(
  { ship, sector: number, tree }: Pick<Voyage, 'ship' | 'sector'> & { tree: SectorTree },
  id: string,
  { setup, derive }: VoyageContext,
): Chart {
  const sector = byId(setup.sectors, id);
  const hazardPercent = voyageStat({ ship, chart: { sector: id } }, 'hazard_chance', setup, sector.hazardPercent);
  const names = dealNames(setup.names, number, derive('names'));
  return {
    sector: id,
    beacons: drawBeacons({ ...sector, hazardPercent }, names, derive(`sector/${number}/${id}`)),
    trail: [0],
    fleetAt: fleetStart(sector, 0),
    isCharted: false,
    onward: [...byId(itemAt(tree, number - 1), id).onward],
  };
}

/** `passed` are the quests whose beacons were left behind in the last. */
export function enterSector(voyage: Voyage, passed: string[], context: VoyageContext): void {
  const { setup, emit } = context;
  const { id, name, description } = sectorOf(voyage, setup);
  voyage.draws = 0;
  delete voyage.look;
  advanceFleet(voyage, -voyageStat(voyage, 'fleet_decoy', setup), setup);
  postCaptain(voyage, setup.enemies, context.derive(`captain/${voyage.sector}/${id}`));
  note(voyage, `Sector ${voyage.sector}: ${name}.`);
  const lines = carryQuests(voyage, passed, context);
  if (lines.length > 0) voyage.scene = { kind: 'report', title: name, text: description, lines, next: null };
  emit({ kind: 'sector_entered', sector: voyage.sector, id });
  emit({ kind: 'beacon_reached', beacon: beaconId(voyage.sector, 0) });
}

export function stopsOf({ trail, beacons }: Chart) {
  return trail.map((index) => itemAt(beacons, index)).map(({ x, y, kind }) => ({ x, y, kind }));
}

/** The exit's own gate does the work, so it takes no fuel. */
export function chooseSector(voyage: Voyage, { sector }: CommandOf<'choose_sector'>, setup: VoyageSetup): Ruling {
  const { chart, record } = voyage;
  if (voyage.scene.kind !== 'map') return BUSY;
  if (!isAtExit(voyage)) return 'The ship is not at the exit.';
  if (!chart.onward.includes(sector)) return `This exit does not lead to ${nameOrId(setup.sectors, sector)}.`;
  return (context) => {
    countSector(voyage, context);
    const tree = (voyage.tree ??= drawTree(knownColumns(voyage), setup, context.derive('tree')));
    record.legs.push({ sector: chart.sector, stops: stopsOf(chart) });
    voyage.sector += 1;
    voyage.chart = { ...drawChart({ ...voyage, tree }, sector, context), isCharted: chart.isNextCharted ?? false };
    enterSector(
      voyage,
      chart.beacons.flatMap(({ quest }) => quest ?? []),
      context,
    );
  };
}

export function isFlagshipNear(voyage: Voyage): boolean {
  return voyage.sector === SECTORS_IN_A_VOYAGE && isAtExit(voyage);
}

export function faceFlagship(voyage: Voyage): Ruling {
  if (voyage.scene.kind !== 'map') return BUSY;
  if (!isFlagshipNear(voyage)) return 'The flagship waits at the end of the last sector.';
  return (context) => meetFlagship(voyage, 0, [], context);
}

export function travel(voyage: Voyage, { beacon }: CommandOf<'travel'>): Ruling {
  const { chart, sector } = voyage;
  if (voyage.scene.kind !== 'map') return BUSY;
  const index = here(chart).links.find((other) => beaconId(sector, other) === beacon);
  if (index === undefined)
    return beaconId(sector, hereIndex(chart)) === beacon ? 'The ship is here.' : 'That beacon is not one jump away.';
  if (voyage.fuel === 0) return 'There is no fuel for a jump. Call for help.';
  return (context) => {
    const isNew = !chart.trail.includes(index);
    chart.trail.push(index);
    voyage.draws = 0;
    delete voyage.look;
    if (!context.random.chance(voyageStat(voyage, 'fuel_saver', context.setup))) voyage.fuel -= 1;
    voyage.scrap -= Math.min(voyage.scrap, voyageStat(voyage, 'toll', context.setup));
    advanceFleet(voyage, 1, context.setup);
    context.emit({ kind: 'beacon_reached', beacon });
    if (isCaught(voyage, context.setup)) meetFleet(voyage, context);
    else if (isNew) explore(voyage, context);
  };
}

export function isAdrift(voyage: Voyage): boolean {
  return voyage.fuel === 0 && !isAtExit(voyage);
}

/** Waiting takes as long as a jump, and the fleet hears the call too. */
export function callForHelp(voyage: Voyage): Ruling {
  if (voyage.scene.kind !== 'map') return BUSY;
  if (!isAdrift(voyage)) return 'The ship can still go on by itself.';
  return (context) => {
    delete voyage.look;
    advanceFleet(voyage, 1, context.setup);
    if (isCaught(voyage, context.setup)) return meetFleet(voyage, context);
    if (drawEvent(voyage, 'adrift', context)) return;
    const text =
      'A tanker slows just enough to throw something overboard. It does not give its name, or ask for yours.';
    const lines = applyEffects(voyage, [{ fuel: SPARED_FUEL }], context);
    voyage.scene = { kind: 'report', title: 'An answer', text, lines, next: null };
  };
}

function explore(voyage: Voyage, context: VoyageContext): void {
  const beacon = here(voyage.chart);
  const { quest, kind, name } = beacon;
  beacon.quest = null;
  applyEffects(voyage, [{ hull: voyageStat(voyage, 'beacon_patch', context.setup) }], context);
  if (quest && !voyage.seen.includes(quest)) beginEvent(voyage, quest, context);
  else if (kind === 'store') openStore(voyage, context);
  else if (kind === 'station') dock(voyage, context);
  else if (kind === 'derelict') offerMission(voyage, { kind, name, edge: 'even' }, nextStream(voyage, context));
  else if (kind === 'hostile') meetHostile(voyage, context);
  else if (!isFlagshipNear(voyage) && !(kind === 'distress' && drawEvent(voyage, 'distress', context)))
    drawEvent(voyage, 'beacon', context);
}

function meetHostile(voyage: Voyage, context: VoyageContext): void {
  const hails = !here(voyage.chart).captain && nextStream(voyage, context).chance(HAIL_PERCENT);
  if (!hails || !drawEvent(voyage, 'hostile', context)) meetEnemy(voyage, context);
}
