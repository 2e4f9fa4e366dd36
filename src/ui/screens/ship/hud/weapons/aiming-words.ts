import type { Hints } from '../../../../input/hints';
import { points } from '../../hands/words';

export function aimingWords(hints: Hints, isBeam: boolean): string {
  if (!points(hints)) return isBeam ? 'Choose where its line starts.' : 'Choose an enemy room.';
  return isBeam
    ? `Drag a line over enemy rooms, or ${hints.press.toLowerCase()} where it starts.`
    : `${hints.press} an enemy room to aim at it.`;
}
