// The figures that a feat can ask about.
import { sumOf } from '../../../kernel/lists';
import { NO_HAZARD, type Room, type Ship } from '../../ship/schema';
import type { SystemId } from '../../ship/systems/list';
import { here } from '../map/chart';
import { jumpsToFleet } from '../map/fleet';
import { sectorOf } from '../map/place';
import type { SceneOf, Voyage, VoyageSetup } from '../schema';
import type { FightMeasure, VoyageMeasure } from './schema';

export const VOYAGE_MEASURES: Record<VoyageMeasure, (voyage: Voyage, setup: VoyageSetup) => number> = {
  sector: ({ sector }) => sector,
  fuel: ({ fuel }) => fuel,
  missiles: ({ missiles }) => missiles,
  species: ({ crew }) => new Set(crew.map(({ species }) => species)).size,
  reactorAdded: ({ ship }, setup) => ship.reactor - setup.ship.reactor,
  jumpsInSector: ({ chart }) => chart.trail.length - 1,
  winsInSector: ({ record, sector }) => record.fights.filter((fight) => fight.won && fight.sector === sector).length,
  jumpsToFleet: (voyage, setup) => jumpsToFleet(voyage.chart, here(voyage.chart), sectorOf(voyage, setup)),
};

type Measure = (scene: SceneOf<'ship'>) => number;

const powerIn =
  (system: SystemId): Measure =>
  ({ game }) =>
    game.state.player.systems.find(({ id }) => id === system)?.power ?? 0;
const roomsOf = ({ rooms }: Ship, test: (room: Room) => boolean) => rooms.filter(test).length;

export const FIGHT_MEASURES: Record<FightMeasure, Measure> = {
  hazards: ({ game }) => Number(game.setup.hazard.id !== NO_HAZARD),
  fleetShips: ({ danger }) => Number(danger.kind === 'fleet'),
  hull: ({ game }) => game.state.player.hull,
  hullLost: ({ game: { setup, state } }) => (setup.player.startingHull ?? setup.player.hull) - state.player.hull,
  missilesSpent: ({ game: { setup, state } }) => setup.player.missiles - state.player.missiles,
  shieldPower: powerIn('shields'),
  enginePower: powerIn('engines'),
  weaponPower: powerIn('weapons'),
  dronePower: powerIn('drones'),
  cloakPower: powerIn('cloak'),
  boarders: ({ game }) => game.state.crew.filter(({ side, aboard }) => side === 'player' && aboard === 'enemy').length,
  intrudersDead: ({ game }) =>
    game.state.fallen.filter(({ side, aboard }) => side === 'enemy' && aboard === 'player').length,
  foeHullLost: ({ game: { setup, state } }) => (setup.enemy.startingHull ?? setup.enemy.hull) - state.enemy.hull,
  foeFires: ({ game }) => roomsOf(game.state.enemy, ({ fire }) => fire > 0),
  foeLocks: ({ game }) => sumOf(game.state.enemy.systems, ({ locks }) => locks.length),
  foeSystemsWrecked: ({ game }) => game.state.enemy.systems.filter(({ bars, broken }) => broken >= bars).length,
};
