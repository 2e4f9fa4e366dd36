import { isOutcome, type Simulation, type Status } from '../../kernel/contract';
import { itemAt } from '../../kernel/lists';
import { ruledBy } from '../../kernel/ruling';
import { choices } from './choices';
import { rulingOn } from './commands';
import { newMember } from './crew';
import { isEncounter, statusOf, withGame } from './encounters/games';
import { outcomeFor } from './ending';
import { flagshipOf } from './flagship/which';
import { note } from './map/place';
import { checkFit } from './fit';
import { STARTING_STORES } from './limits';
import type { Voyage, VoyageCommand, VoyageContext, VoyageEvent, VoyageSetup } from './schema';
import { lazySummary, summary } from './view/voyage';
import { drawChart, enterSector } from './map/travel';
import { drawFirstSector, drawTree } from './map/tree';
import { assignPosts, newShip } from './ship';
import { advanceSeason } from './station/season';
import type { VoyageSummary } from './view/summary';
import { watchFight } from './feats/tally';

export const voyageSimulation: Simulation<VoyageSetup, Voyage, VoyageCommand, VoyageEvent, VoyageSummary> = {
  rulesVersion: 4,
  start,
  step,
  ...ruledBy(rulingOn),
  status,
  choices,
  summary,
  lazySummary,
  checkFit,
  inner: ({ scene }) => (isEncounter(scene) ? withGame(scene, (forwarder, child) => forwarder.inner(child)) : null),
};

function start(context: VoyageContext): Voyage {
  const { setup, random } = context;
  const crew = setup.ship.crew.map(({ id, name, species, room }, number) => ({
    ...newMember(id, name, species, number, setup),
    post: room,
  }));
  const first = drawFirstSector(setup, random);
  const outset = { sector: 1, ship: newShip(setup), tree: drawTree([[first.id]], setup, context.derive('tree')) };
  const voyage: Voyage = {
    ending: null,
    ...outset,
    chart: drawChart(outset, first.id, context),
    scene: { kind: 'map' },
    ...STARTING_STORES,
    missiles: setup.ship.missiles,
    crew,
    featured: itemAt(crew, 0).sheet.id,
    signedOn: crew.length,
    draws: 0,
    seen: [],
    flags: [...setup.flags],
    quests: [],
    flagship: context.derive('flagship').pick(setup.flagships).id,
    record: { legs: [], fights: [], scrapEarned: 0, vaults: 0, fallen: [], journal: [] },
  };
  assignPosts(voyage);
  enterSector(voyage, [], context);
  note(voyage, `Tarn waits at the end, in the ${flagshipOf(voyage, setup).name}.`);
  advanceSeason(voyage, context);
  return voyage;
}

/** Time passes only in a nested game. */
function step(voyage: Voyage, context: VoyageContext): void {
  const { scene } = voyage;
  if (isEncounter(scene)) withGame(scene, (forwarder, child) => forwarder.step(child, context));
  if (scene.kind === 'ship') watchFight(voyage, scene, context.setup);
}

function status({ ending, scene }: Voyage): Status {
  if (ending) return outcomeFor(ending);
  const inner = isEncounter(scene) ? statusOf(scene) : 'waiting';
  return isOutcome(inner) ? 'waiting' : inner;
}
