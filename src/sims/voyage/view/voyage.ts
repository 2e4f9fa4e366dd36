import { timeSpent } from '../../derelict/aftermath';
import { fleetGainIn, ROOMS_PER_FLEET_JUMP, scrapKeptOf } from '../encounters/derelicts';
import { beaconId, hereIndex } from '../map/chart';
import { battles, derelicts, fights, isEncounter, matches, outcomeOf } from '../encounters/games';
import { flagshipOf } from '../flagship/which';
import type { Voyage, VoyageSetup } from '../schema';
import { describeEnding } from './ending';
import { describeMap } from './map';
import { describeCrew, describeRefit, describeStore } from './refit';
import { describeScene } from './scene';
import { describeSeason } from './station';
import { describeSubject } from './subject';
import { describeTerms } from './terms';
import type { EncounterView, VoyageSummary } from './summary';
import { describeFeats } from '../feats/tally';

export function summary(voyage: Voyage, setup: VoyageSetup): VoyageSummary {
  return { ...lazySummary(voyage, setup) };
}

/** A bot is asked all through a match, and should not pay each time for a rink that it does not look at. */
export function lazySummary(voyage: Voyage, setup: VoyageSetup): VoyageSummary {
  const { scene, sector, chart, fuel, scrap, record } = voyage;
  const flagship = flagshipOf(voyage, setup);
  const fighting = scene.kind === 'ship' ? scene.game.state.player : null;
  return Object.assign(describeEncounter(voyage, setup), {
    isEncounterOver: isEncounter(scene) && outcomeOf(scene) !== null,
    ship: { id: setup.ship.id, name: setup.ship.name },
    difficulty: setup.difficulty.id,
    flagship: { id: flagship.id, name: flagship.name, description: flagship.description },
    rank: setup.rank,
    sector,
    sectorId: chart.sector,
    beacon: beaconId(sector, hereIndex(chart)),
    hull: fighting?.hull ?? voyage.ship.hull,
    maxHull: setup.ship.hull,
    fuel,
    scrap,
    missiles: fighting?.missiles ?? voyage.missiles,
    crew: voyage.crew.map(({ sheet: { id, name }, species, injured }) => ({ id, name, species, injured })),
    interlude: isEncounter(scene)
      ? null
      : {
          scene: describeScene(voyage, scene, setup),
          subject: describeSubject(voyage, setup),
          map: describeMap(voyage, setup),
          refit: describeRefit(voyage, setup),
          crew: describeCrew(voyage, setup),
          store: describeStore(voyage, setup),
          season: describeSeason(voyage, setup),
          feats: describeFeats(voyage, setup),
          journal: record.journal.map((entry) => ({ ...entry })),
        },
    ending: describeEnding(voyage, setup),
  });
}

function describeEncounter(voyage: Voyage, setup: VoyageSetup): EncounterView {
  const { scene } = voyage;
  if (!isEncounter(scene)) return { encounterKind: null, encounter: null };
  switch (scene.kind) {
    case 'ship': {
      const flagshipPhase = scene.danger.kind === 'flagship' ? scene.danger.phase + 1 : null;
      return {
        encounterKind: 'ship',
        encounter: fights.summary(scene.game),
        flagshipPhase,
        terms: describeTerms(voyage, scene, setup),
      };
    }
    case 'tactics':
      return { encounterKind: 'tactics', encounter: battles.summary(scene.game) };
    case 'derelict': {
      const rooms = timeSpent(scene.game.state);
      return {
        encounterKind: 'derelict',
        encounter: derelicts.summary(scene.game),
        fleetGain: fleetGainIn(rooms),
        roomsToNextGain: ROOMS_PER_FLEET_JUMP - (rooms % ROOMS_PER_FLEET_JUMP),
        scrapKept: scrapKeptOf(scene.game.state.scrap, setup),
      };
    }
    case 'hockey': {
      const { game, wager, watch } = scene;
      return {
        encounterKind: 'hockey',
        get encounter() {
          return matches.summary(game);
        },
        wager: wager && { ...wager },
        watch,
      };
    }
  }
}
