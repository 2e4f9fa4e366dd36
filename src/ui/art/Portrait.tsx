import { useCallback } from 'react';
import { paintBattalion, type TroopType } from './creatures/battalion';
import { type Appearance, lookOf, paintCreature } from './creatures/paint-creature';
import { Picture, type PicturePainter } from '../render/Picture';
import { posed } from '../render/pen/shapes';

const UNITS_ACROSS = 100;
const AT_REST = { stride: 0, timeMs: 0, weapon: null };

/** A unit, facing the other side. Fills its parent. */
export function Portrait({ look, side, size, troops }: Appearance & { troops?: TroopType }) {
  // By value, so that an equal look in a fresh summary does not paint again.
  const { body, skin, accent } = lookOf({ look, side, size });
  const paint = useCallback<PicturePainter>(
    (pen, { width, height }) => {
      const scale = Math.min(width, height) / UNITS_ACROSS;
      posed(pen, { x: width / 2, y: height / 2, scale, facing: side === 'player' ? 1 : -1 }, () =>
        troops
          ? paintBattalion(pen, { type: troops, accent, strength: 1 }, AT_REST)
          : paintCreature(pen, { body, skin, accent }, AT_REST),
      );
    },
    [body, skin, accent, side, troops],
  );
  return <Picture paint={paint} />;
}
