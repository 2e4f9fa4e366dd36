import { clamp } from '../../../../kernel/vector';
import type { DerelictSummary } from '../../../../sims/derelict/summary';
import type { Camera } from '../../../render/camera';
import { angleBetween, grown } from '../../../render/geometry';
import { INK, type Pen, posed, shape } from '../../../render/pen/shapes';
import { tag } from '../../../render/pen/text';
import { PALETTE } from '../../../theme/palette';
import { middleOf, onPlan, overlaps, roomBox } from './camera';

const INSET = 46;

/** At the edge of the frame, while the vault lies beyond it. */
export function paintVaultPointer(pen: Pen, camera: Camera, { rooms }: DerelictSummary): void {
  const vault = rooms.find(({ isVault }) => isVault);
  const { x, y, width, height } = grown(onPlan(camera.frame, camera), -INSET);
  if (!vault || overlaps(roomBox(vault.at, camera.scale), grown({ x, y, width, height }, INSET / 2))) return;
  const target = middleOf(vault.at, camera.scale);
  const at = { x: clamp(target.x, x, x + width), y: clamp(target.y, y, y + height) };
  tag(pen, 'VAULT', at, PALETTE.ion);
  posed(pen, { ...at, angle: angleBetween(at, target) }, () =>
    shape(pen, 'M30-6 46 0 30 6 34 0Z', { fill: PALETTE.ion, stroke: INK }),
  );
}
