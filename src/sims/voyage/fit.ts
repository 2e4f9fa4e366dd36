import { checkIds, checkIndexes, Misfit } from '../../kernel/fit';
import { checkedDeck } from '../ship/state/fit';
import { flagshipOf } from './flagship/which';
import { MOST } from './limits';
import { thingOf } from './store/catalogue';
import {
  type Danger,
  type EventEffects,
  type Scene,
  SECTORS_IN_A_VOYAGE,
  type Voyage,
  type VoyageSetup,
} from './schema';
import { effectReferences } from './events/effects/table';
import { LISTS } from './events/references';
import { mostBarsOf } from './ship';

export function checkFit(voyage: Voyage, setup: VoyageSetup): void {
  const { sector, ending, crew, ship } = voyage;
  if (sector < 1 || sector > SECTORS_IN_A_VOYAGE)
    throw new Misfit(`it is in sector ${sector}, and a voyage has ${SECTORS_IN_A_VOYAGE}`);
  if (!ending && (crew.length === 0 || ship.hull === 0)) throw new Misfit('the ship flies on with no crew or no hull');
  const limits = [
    ['hull', ship.hull, setup.ship.hull],
    ['reactor bars', ship.reactor, MOST.reactor],
    ...ship.systems.map(({ id, bars }) => [`bars of ${id}`, bars, mostBarsOf(id)] as const),
    ['missiles', voyage.missiles, MOST.missiles],
  ] as const;
  for (const [what, count, most] of limits)
    if (count > most) throw new Misfit(`it has ${count} ${what}, of at most ${most}`);
  checkShip(voyage, setup);
  checkChart(voyage, setup);
  checkTree(voyage, setup);
  checkScene(voyage.scene, setup);
  checkEnemies(voyage, setup);
  checkFlagship(voyage, setup);
  checkIds('team', voyage.season?.teams ?? [], setup.teams);
}

function checkFlagship(voyage: Voyage, setup: VoyageSetup): void {
  checkIds('flagship', [voyage.flagship], setup.flagships);
  const { scene } = voyage;
  const danger = 'danger' in scene ? scene.danger : 'next' in scene ? scene.next : null;
  if (danger?.kind === 'flagship') checkIndexes('flagship phase', [danger.phase], flagshipOf(voyage, setup).phases);
}

function checkEnemies({ chart, sighted, look }: Voyage, setup: VoyageSetup): void {
  const captains = setup.enemies.flatMap(({ spec, captain }) => (captain ? spec : []));
  checkIds(
    'captain',
    chart.beacons.map(({ captain }) => captain),
    captains,
  );
  const designs = setup.enemies.map(({ spec }) => spec);
  if (look?.kind === 'event') checkIds('event', [look.id], setup.stories);
  else if (look) checkIds('enemy', [look.id], designs);
  if (!sighted) return;
  checkIds('enemy', [sighted.enemy], designs);
  checkIds('weapon', sighted.weapons, setup.weapons);
  checkIds('drone', sighted.drones, setup.drones);
  checkIds('trait', sighted.traits, setup.traits);
}

function checkShip({ record, ship, crew }: Voyage, setup: VoyageSetup): void {
  const { rooms } = checkedDeck(ship.drawing);
  const places = [...ship.systems.map(({ id }) => id), ...crew.map(({ post }) => post)];
  checkIds('room', places, rooms);
  const stowed = (mount: string) => ship.cargo.flatMap((thing) => (thing.mount === mount ? thing.id : []));
  checkIds('weapon', [...ship.weapons, ...stowed('weapon')], setup.weapons);
  checkIds('drone', [...ship.drones, ...stowed('drone')], setup.drones);
  checkIds('augment', ship.augments, setup.augments);
  const gear = crew.flatMap(({ sheet }) => [sheet.weapon, sheet.armor, ...sheet.items]);
  checkIds('item', [...ship.locker, ...gear.map((item) => item?.id)], setup.items);
  for (const { species } of [...crew, ...(record.graves ?? [])]) checkIds('species', [species], setup.species);
  for (const { perks = [], offers = [] } of crew) checkIds('perk', [...perks, ...offers.flat()], setup.perks);
}

function checkChart({ chart, record, quests }: Voyage, setup: VoyageSetup): void {
  const { beacons, trail } = chart;
  if (trail.length === 0) throw new Misfit('the ship is at no beacon');
  if (beacons.at(-1)?.kind !== 'exit') throw new Misfit('the sector has no exit');
  checkIndexes('beacon', [...trail, ...beacons.flatMap(({ links }) => links)], beacons);
  const hazards = [...beacons, ...record.fights].map(({ hazard }) => hazard);
  checkIds('hazard', hazards, setup.hazards);
  checkIds('sector', [chart.sector, ...chart.onward, ...record.legs.map(({ sector }) => sector)], setup.sectors);
  checkIds('event', [...quests, ...beacons.map(({ quest }) => quest)], setup.stories);
  for (const { kind, of } of beacons.flatMap(({ wares }) => wares ?? []))
    if (kind !== 'fuel' && kind !== 'missiles' && kind !== 'hull') thingOf(setup, kind, of);
}

function checkTree({ tree, sector, chart }: Voyage, setup: VoyageSetup): void {
  if (!tree) return;
  if (tree.length !== SECTORS_IN_A_VOYAGE) throw new Misfit(`its route has ${tree.length} sectors from end to end`);
  checkIds('sector', chart.onward, tree[sector] ?? []);
  tree.forEach((column, index) => {
    for (const { id, onward } of column) {
      checkIds('sector', [id], setup.sectors);
      checkIds('sector', onward, tree[index + 1] ?? []);
    }
  });
}

function checkScene(scene: Scene, setup: VoyageSetup): void {
  if (scene.kind === 'story') checkIds('event', [scene.id], setup.stories);
  if (scene.kind === 'station') checkIds('team', [scene.home, scene.away], setup.teams);
  if (scene.kind === 'reward') for (const effects of scene.spoils) checkEffects(effects, setup);
  checkDanger('danger' in scene ? scene.danger : 'next' in scene ? scene.next : null, setup);
  checkDanger(scene, setup);
}

function checkDanger(danger: Danger | Scene | null, setup: VoyageSetup): void {
  if (!danger) return;
  const designs = setup.enemies.map(({ spec }) => spec);
  if ('enemy' in danger) checkIds('enemy', [danger.enemy], designs);
  if ('foes' in danger) checkIds('monster', danger.foes?.map(({ monster }) => monster) ?? [], setup.monsters);
  if ('prize' in danger && danger.prize) checkEffects(danger.prize.effects, setup);
}

function checkEffects(effects: EventEffects, setup: VoyageSetup): void {
  const known = { ...setup, events: setup.stories };
  for (const { to, id } of effectReferences(effects)) {
    const list = LISTS[to];
    if (list) checkIds(list.what, [id], known[list.key]);
  }
}
