// When the `veteran` gives a fight up.
import { stepsIn } from '../../../kernel/contract';
import { sumOf } from '../../../kernel/lists';
import type { FightView } from '../view/summary';
import { awayParty, systemOf } from './reading';

const DESPERATE_HULL = 4;
/** With more fights to come, a win that leaves less than this is not worth staying for. */
const HULL_TO_KEEP = 3;
/** Of the hull that an enemy has left. Most are disarmed, and stop doing harm, well before it is gone. */
const FOUGHT_SHARE = 0.55;
/** The exchange says little before this much hull has been lost, or this long has gone by. */
const TELLING_LOSS = 4;
const TELLING_STEPS = stepsIn(30);
/** Summed over the crew: less than this, and the next hit may leave nobody. */
const DESPERATE_HEALTH = 45;

export function wantsToLeave(view: FightView): boolean {
  const { own, foe, rules } = view;
  if (own.startingHull === null || !rules.jumpDrive || isAboutToWin(view)) return false;
  if (own.hull <= DESPERATE_HULL || sumOf(own.crew, ({ health }) => health) < DESPERATE_HEALTH) return true;
  const lost = own.startingHull - own.hull;
  if (lost < TELLING_LOSS || view.steps < TELLING_STEPS) return false;
  const dealt = foe.maxHull - foe.hull + own.volley.damage;
  return lost * foe.hull * FOUGHT_SHARE > dealt * (own.hull - HULL_TO_KEEP);
}

/** A ship with only this fight runs at the last moment, without having prepared. */
export function shouldJump(view: FightView): boolean {
  const { own } = view;
  const teleporter = systemOf(own, 'teleporter');
  const canJump = own.stepsToJump === 0 && own.hasPilot && Boolean(systemOf(own, 'engines')?.level);
  if (!canJump) return false;
  const isDesperate = own.hull <= DESPERATE_HULL && !isAboutToWin(view);
  const isAllAboard = awayParty(view).length === 0;
  if (own.startingHull === null) return isDesperate && isAllAboard;
  return wantsToLeave(view) && (isAllAboard || (isDesperate && !teleporter?.level));
}

function isAboutToWin({ own, foe }: FightView): boolean {
  return foe.hull <= own.volley.damage;
}
