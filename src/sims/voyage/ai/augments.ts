// How the veteran rates augments, and what it takes from a reward.
import { bestOf } from '../../../kernel/lists';
import type { Modifier } from '../../ship/modifiers/modifier';
import type { Reaction } from '../../ship/modifiers/ship-reaction';
import type { SystemId } from '../../ship/systems/list';
import { type StatId, STATS } from '../../ship/modifiers/stats';
import type { AugmentSpec, Build } from '../../ship/schema';
import { barsSuited } from '../view/builds';
import { type OwnCommand, SECTORS_IN_A_VOYAGE } from '../schema';
import { priceOf, resaleOf } from '../store/catalogue';
import type { OptionView, RefitView, SceneView, Thing } from '../view/summary';
import { gainFrom } from './armament';
import { hasSystem, isWithout } from '../../ship/state/quirks';

/** An augment is worth its price with this many bars to work on, and at most so many times that with more. */
const BARS_FOR_ITS_PRICE = 2;
const MOST_TIMES_ITS_PRICE = 2;
/** Of their price: for one that waits on a power cut, which the veteran seldom makes, and one that only helps the crew. */
const SHARES = { powerCut: 0.3, crew: 0.6 };
const SYSTEM_BEHIND: Partial<Record<StatId | Reaction['on'], SystemId>> = {
  shield_speed: 'shields',
  shield_hit: 'shields',
  weapon_speed: 'weapons',
  precharge: 'weapons',
};
const SCRAP_PER_VOLLEY_MERIT = 40;
const ENOUGH_CREW = 5;
/** More than any other, so that it is never given up. */
const LIFE_SAVER_WORTH = 1000;

/** What it is worth to this ship from this sector on, in scrap, so that it can be set against a price. */
export function augmentWorth(augment: AugmentSpec, { spec }: Pick<RefitView, 'spec'>, sector: number): number {
  const { price, modifiers, reactions, tunings } = augment;
  const bars = barsSuited(augment, spec);
  const rules: (Modifier | Reaction)[] = [...modifiers, ...reactions];
  const isAll = (test: (rule: Modifier | Reaction) => boolean) => !tunings && rules.every(test);
  const isOnly = (scope: string) => isAll((rule) => 'stat' in rule && STATS[rule.stat].scope === scope);
  if (isWithout(spec, 'air') && modifiers.some(({ stat }) => stat === 'suffocation')) return LIFE_SAVER_WORTH;
  if (isAll((rule) => isIdleOn(spec, rule))) return 0;
  // A system that is not there is never powered.
  if (isAll(({ while: condition }) => condition?.unpowered !== undefined && !hasSystem(spec, condition.unpowered)))
    return price * MOST_TIMES_ITS_PRICE;
  if (bars !== null) return price * Math.min(MOST_TIMES_ITS_PRICE, bars / BARS_FOR_ITS_PRICE);
  if (isAll((rule) => rule.while?.unpowered !== undefined)) return price * SHARES.powerCut;
  if (isOnly('voyage')) return (price * (SECTORS_IN_A_VOYAGE - sector)) / (SECTORS_IN_A_VOYAGE - 2);
  return isOnly('crew') ? price * SHARES.crew : price;
}

/** Whether the ship was built without the thing that the rule improves or answers. */
function isIdleOn(spec: RefitView['spec'], rule: Modifier | Reaction): boolean {
  const subject = 'stat' in rule ? rule.stat : rule.on;
  if (subject === 'evasion' || subject === 'dodge') return isWithout(spec, 'evasion');
  if (subject === 'fire_suppression') return isWithout(spec, 'air');
  const system = SYSTEM_BEHIND[subject];
  return system !== undefined && !hasSystem(spec, system);
}

/** Null once there is nothing left to do but collect. */
export function answerReward(
  { options, overflow, inTheWay }: Extract<SceneView, { kind: 'reward' }>,
  refit: RefitView,
  sector: number,
  favours: Build | null,
): OwnCommand | null {
  const worthOf = (thing: Thing) => thingWorth(thing, refit, sector, favours);
  if (options.length > 0) {
    const best = bestOf(
      options.flatMap((view, option) => waysToTake(view, worthOf).map((way) => ({ ...way, option }))),
      ({ gain }) => gain,
    );
    if (!best || best.gain <= 0) return { kind: 'decline_pick' };
    return { kind: 'pick_reward', option: best.option, ...(best.replace && { replace: best.replace }) };
  }
  const found = overflow.find(({ goods }) => goods === 'augment');
  const loss = ({ thing, price }: { thing: Thing; price: number }) => worthOf(thing) - price;
  const worst = bestOf(
    inTheWay.filter(({ goods }) => goods === 'augment'),
    (offer) => -loss(offer),
  );
  return found && worst && loss(found) > loss(worst) ? { kind: 'break_up', goods: 'augment', id: worst.id } : null;
}

/** It never sends away one of its crew. */
function waysToTake(
  { thing, noRoom, replaceable }: OptionView,
  worthOf: (thing: Thing) => number,
): { gain: number; replace?: string }[] {
  if (!noRoom) return [{ gain: worthOf(thing) }];
  if (thing.kind === 'crew') return [];
  const keeping = (old: Thing) => (old.kind === 'augment' ? worthOf(old) : priceOf(old));
  return replaceable.map(({ id, thing: old, price }) => ({ gain: worthOf(thing) + price - keeping(old), replace: id }));
}

/** Gear is worth at least what a store would pay. */
function thingWorth(thing: Thing, refit: RefitView, sector: number, favours: Build | null): number {
  if (thing.kind === 'augment') return Math.max(resaleOf(thing), augmentWorth(thing.spec, refit, sector));
  if (thing.kind !== 'weapon') return refit.spec.crew.length < ENOUGH_CREW ? priceOf(thing) * 2 : resaleOf(thing);
  return resaleOf(thing) + SCRAP_PER_VOLLEY_MERIT * gainFrom(thing.spec, refit, favours);
}
