import { useLayoutEffect, useState } from 'react';
import { setViewed } from '../../../../store/game/view';
import { useActions } from '../../../input/actions';
import { focused, focusOn } from '../../../input/focus/controls';
import { entryOf, panelOf } from '../../../input/focus/panels';
import { fight } from '../connection';
import { useSelection, wantsRoom } from '../selection';
import { likeliestSpot } from './likeliest';

/** `tab` is what it is folded behind on a small screen. */
const STOPS = [{ panel: 'power', tab: 'Power' }, { panel: 'weapons', tab: 'Weapons' }, { panel: 'crew' }];

/** A gamepad's shoulders go round the four panels that a fight is played from. The directions reach the others. */
export function Shoulders() {
  const place = fight.usePlace();
  const [wanted, setWanted] = useState<{ panel: string } | null>(null);
  // Not before its tab has opened.
  useLayoutEffect(() => {
    const panel = wanted && panelNamed(wanted.panel);
    const entry = panel && entryOf(panel);
    if (entry) focusOn(entry);
  }, [wanted]);

  function shift(way: 1 | -1): void {
    const { selection } = useSelection.getState();
    const deck = (wantsRoom(selection) && likeliestSpot(selection)?.side) || 'enemy';
    const stops = [...STOPS, { panel: `${deck} deck` }].filter(({ panel }) =>
      panelNamed(panel)?.querySelector('button'),
    );
    const here = stops.findIndex(({ panel }) => panel === panelOf(focused())?.dataset.panel);
    const next = stops.at(here < 0 ? Math.min(way, 0) : (here + way) % stops.length);
    if (next?.tab) setViewed('panel', place, next.tab);
    if (next) setWanted({ ...next });
  }
  useActions({ nextPanel: () => shift(1), previousPanel: () => shift(-1) });
  return null;
}

function panelNamed(name: string): Element | null {
  return document.querySelector(`[data-panel="${name}"]`);
}
