import { itemAt } from '../../../../kernel/lists';
import type { ShipSpec } from '../../../../sims/ship/schema';
import type { EventScene, VoyageSetup } from '../../../../sims/voyage/schema';
import { byId } from '../../../../sims/voyage/store/catalogue';
import type { SubjectView } from '../../../../sims/voyage/view/scene-summary';
import { sceneOf, stockScene } from '../../../art/scenes/stock-scenes';
import type { ShipPose } from './paint-ship';

/** A ship that is fought is drawn from its own plan. */
export function pictureOf(
  subject: SubjectView,
  setup: VoyageSetup,
  place: string,
): EventScene | { ship: ShipSpec; pose: ShipPose } {
  switch (subject.kind) {
    case 'event':
      return sceneOf(byId(setup.stories, subject.id));
    case 'enemy':
    case 'fleet':
    case 'beaten':
    case 'wreck':
      return {
        ship: byId(
          setup.enemies.map(({ spec }) => spec),
          subject.id,
        ),
        pose: subject.kind,
      };
    case 'flagship':
      return { ship: itemAt(byId(setup.flagships, subject.flagship).phases, subject.phase).spec, pose: 'flagship' };
    case 'station':
      return stockScene('rink', place);
    case 'nothing':
      return stockScene('empty', place);
    case 'store':
    case 'derelict':
    case 'exit':
      return stockScene(subject.kind, place);
  }
}
