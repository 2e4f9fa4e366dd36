import { useCallback } from 'react';
import type { ShipSpec } from '../../../sims/ship/schema';
import { Picture, type PicturePainter } from '../../render/Picture';
import { paintShip } from '../voyage/outside/paint-ship';

/** A ship from outside, under way. It fills its parent. */
export function ShipPicture({ ship, isEnemy = false }: { ship: ShipSpec; isEnemy?: boolean }) {
  const paint = useCallback<PicturePainter>(
    (pen, size) => paintShip(pen, size, ship, isEnemy ? 'flagship' : 'ours'),
    [ship, isEnemy],
  );
  return <Picture paint={paint} />;
}
