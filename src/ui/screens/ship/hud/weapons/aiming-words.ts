import type { Hints } from '../../../../input/hints';
import { isPointer } from '../../../../input/device';

export function aimingWords(hints: Hints, isBeam: boolean): string {
  if (!isPointer(hints.device)) return isBeam ? 'Choose where its line starts.' : 'Choose an enemy room.';
  return isBeam
    ? `Drag a line over enemy rooms, or ${hints.press.toLowerCase()} where it starts.`
    : `${hints.press} an enemy room to aim at it.`;
}
