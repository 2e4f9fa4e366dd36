import { useCallback, useState } from 'react';
import { Picture, type PicturePainter } from '../../render/Picture';
import { type Drawable, paintOnShow, paintWare } from './paint-ware';

/** Fills its parent. */
export function WarePicture({ ware, isOnShow = false }: { ware: Drawable; isOnShow?: boolean }) {
  // Each summary brings new objects, and the same ware need not be painted again.
  const [kept, keep] = useState(ware);
  if (kept !== ware && JSON.stringify(kept) !== JSON.stringify(ware)) keep(ware);
  const paint = useCallback<PicturePainter>(
    (pen, size) => (isOnShow && 'spec' in kept ? paintOnShow(pen, size, kept) : paintWare(pen, size, kept)),
    [kept, isOnShow],
  );
  return <Picture paint={paint} />;
}
