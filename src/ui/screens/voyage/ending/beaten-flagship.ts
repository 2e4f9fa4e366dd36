// The flagship in the picture of a victory, bow to the left.
import { deckOf } from '../../../../sims/ship/state/deck';
import type { EndingView } from '../../../../sims/voyage/view/summary';
import { FLAGSHIP_OUTLINE, paintFlagship } from '../../../art/hull/flagship';
import { shapeHull } from '../../../art/hull/hull-shape';
import type { Brush } from '../../../art/scenes/brush';
import { centreOf } from '../../../render/geometry';
import { paintFromOutside } from '../outside/paint-ship';
import type { paintBreaking } from './damage';

/** It has a painting of its own. Any other is drawn from its plan, as large as that. */
const PAINTED = 'long_memory';
const MOST = { width: 1000, deckHeight: 280 };

type Figure = Omit<Parameters<typeof paintBreaking>[1], 'paint'> & { paint(this: void, b: Brush): void };

export function beatenFlagship(flagship: EndingView['flagship']): Figure {
  if (flagship.id === PAINTED)
    return { paint: paintFlagship, outline: FLAGSHIP_OUTLINE, reach: 132, metal: ['#57404a', '#2e2230', '#85676a'] };
  const hull = shapeHull(deckOf(flagship), flagship.look);
  const scale = Math.min(MOST.width / hull.bounds.width, MOST.deckHeight / hull.deck.height);
  const middle = centreOf(hull.bounds);
  return {
    paint({ pen }) {
      pen.save();
      pen.scale(-scale, scale);
      paintFromOutside(pen, hull);
      pen.restore();
    },
    outline: `M${hull.outline.map(([x, y]) => [(middle.x - x) * scale, (y - middle.y) * scale]).join(' ')}Z`,
    reach: (hull.deck.height / 2) * scale,
    metal: hull.look.metal,
  };
}
