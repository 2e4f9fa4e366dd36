// The briefing before a derelict or a boarding action.
import { usualScrap } from '../../derelict/wreck/draw';
import { helpFor } from '../../derelict/wreck/help';
import { proposedOf, teamsFor } from '../encounters/danger';
import { fleetGainIn, helpFrom, scrapKeptOf } from '../encounters/derelicts';
import { vaultOptions } from '../encounters/haul';
import { MOST } from '../limits';
import { here } from '../map/chart';
import { jumpsToFleet } from '../map/fleet';
import { sectorOf } from '../map/place';
import type { SceneOf, Voyage, VoyageSetup } from '../schema';
import type { MusterView, StakesView } from './summary';

/** An estimate is not given to the last piece. */
const SCRAP_STEP = 5;

export function describeMuster(voyage: Voyage, scene: SceneOf<'muster'>, setup: VoyageSetup): MusterView {
  const { kind, mission, name, depth, rooms } = scene;
  const teams = teamsFor(voyage, scene, setup);
  const briefing = {
    kind,
    mission,
    name,
    depth,
    rooms,
    mostCrew: MOST.team,
    proposed: proposedOf(teams, voyage, scene),
  };
  // Boarders come in numbers to match the defenders, so a rating says nothing of who will win.
  if (mission === 'boarding') return { ...briefing, teams: [], stakes: null };
  return { ...briefing, teams, stakes: describeStakes(voyage, scene, setup) };
}

function describeStakes(voyage: Voyage, scene: SceneOf<'muster'>, setup: VoyageSetup): StakesView {
  const help = helpFrom(voyage);
  return {
    options: vaultOptions(voyage).map(({ kind }) => kind),
    scrap: Math.round(scrapKeptOf(usualScrap(scene, setup.roomKinds), setup) / SCRAP_STEP) * SCRAP_STEP,
    fleetGain: fleetGainIn(scene.rooms),
    jumpsToFleet: jumpsToFleet(voyage.chart, here(voyage.chart), sectorOf(voyage, setup)),
    help: helpFor({ party: [] }, { help }),
  };
}
