import { useCallback } from 'react';
import type { TraitLook } from '../../../sims/ship/schema';
import { Picture, type PicturePainter } from '../../render/Picture';
import { paintTrait } from './trait-emblems';

/** `size` is in pixels. */
export function TraitEmblem({ look, size }: { look: TraitLook; size: number }) {
  const paint = useCallback<PicturePainter>((pen, box) => paintTrait(pen, box, look), [look]);
  return (
    <span style={{ position: 'relative', display: 'block', flex: 'none', width: size, height: size }}>
      <Picture paint={paint} />
    </span>
  );
}
