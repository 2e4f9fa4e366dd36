import { useCallback } from 'react';
import type { ShipSpec, Side } from '../../../sims/ship/schema';
import { Picture, type PicturePainter } from '../../render/Picture';
import { paintPortrait } from './paint-portrait';

/** Keeps a scout smaller than a cruiser. */
const LARGEST_SCALE = 0.95;

interface ShipPortraitProps {
  ship: ShipSpec;
  side?: Side;
  largestScale?: number;
}

/** Fills its parent. */
export function ShipPortrait({ ship, side = 'player', largestScale = LARGEST_SCALE }: ShipPortraitProps) {
  const paint = useCallback<PicturePainter>(
    (pen, size) => paintPortrait(pen, size, { ship, side, largestScale }),
    [ship, side, largestScale],
  );
  return <Picture paint={paint} />;
}
