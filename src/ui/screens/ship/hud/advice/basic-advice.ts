// The advice that the classic duel needs. A full fight has more, in advice-words.ts.
import { needsPower } from '../../../../../sims/ship/systems/list';
import { isStoring } from '../../../../../sims/ship/view/preview';
import type { FightSummary, OwnShipSummary } from '../../../../../sims/ship/view/summary';
import { currentHints } from '../../../../input/hints';
import { steeringWords } from '../../hands/words';
import type { Selection } from '../../selection';
import { livingMember } from '../crew/crew-words';

export const LOW_AIR_PERCENT = 40;

export function duelAdvice(selection: Selection | null, summary: FightSummary): string {
  const hints = currentHints();
  const sending = selection && sendingWords(selection, summary);
  if (sending) return `${sending} ${steeringWords(hints)}`;
  if (summary.player.power.weapons === 0) return 'Your laser has no power, and will never fire.';
  return (
    spareWords(summary.player) ||
    `Your laser fires by itself. ${hints.press} bars to move power. ${hints.says('pause', 'pauses.')}`
  );
}

export function spareWords(ship: OwnShipSummary): string | null {
  const hasEmptyBar = ship.systems.some(
    ({ id, bars, broken, locked, power }) => needsPower(id) && power < bars - broken - locked,
  );
  if (ship.sparePower <= 0 || !hasEmptyBar || isStoring(ship)) return null;
  const { device, press } = currentHints();
  const how =
    device === 'keyboard' ? "press a system's key" : `${press.charAt(0).toLowerCase()}${press.slice(1)} an empty bar`;
  return `${ship.sparePower} spare: ${how} to put power to work.`;
}

export function sendingWords(selection: Selection, summary: FightSummary): string | null {
  if (selection.kind !== 'crew' || selection.hasOrders) return null;
  const names = selection.ids.flatMap((id) => livingMember(summary, id)?.name ?? []);
  if (names.length === 0) return null;
  return `${currentHints().choose} a room to send ${names.length === 1 ? names.join() : `${names.length} crew`} there.`;
}
