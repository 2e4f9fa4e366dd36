import { useCallback, useMemo } from 'react';
import { withinTears } from '../../../art/hull/tears';
import { paintTrim, trimBox } from '../../../art/trims/paint-trim';
import { CachedDrawing } from '../../../render/Drawing';
import type { Box } from '../../../render/geometry';
import { type Pen, rectangle } from '../../../render/pen/shapes';
import type { Placement } from './placement';

/** `gloom` is laid over it, on a ship whose lights are out. */
export default function HullTrim({ placement: { hull, scale }, gloom }: { placement: Placement; gloom?: string }) {
  const box = useMemo(() => trimBox(hull), [hull]);
  const paint = useCallback(
    (pen: Pen, area: Box) => {
      withinTears(pen, hull, () => paintTrim(pen, hull));
      pen.globalCompositeOperation = 'source-atop';
      rectangle(pen, area, { fill: gloom });
    },
    [hull, gloom],
  );
  return <CachedDrawing paint={paint} box={box} scale={scale} />;
}
