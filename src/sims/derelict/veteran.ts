import type { BotView } from '../../kernel/contract';
import { bestOf, sumOf } from '../../kernel/lists';
import { healingOf, isPotion } from '../crew/inventory';
import { battleVeteran } from '../battle/ai/veteran';
import { missingHealth } from './potions';
import { living } from './rooms';
import type { DerelictCommand, RoomEffects } from './schema';
import type { DerelictSummary, HelpSummary } from './summary';

/** A led team wins fights that a team left to itself should not take. */
const LED_THRESHOLD = 0.8;
/** In scrap: a room's time, a percent of health or of the guards' strength, a point of a stat, and one of each find. */
const WORTH = { time: -7, health: 0.6, guards: -0.9, potions: 8, supplies: 6, gear: 30, recruits: 45, reveals: 3 };
const BOOST_WORTH = { attack: 5, defense: 12, speed: 8 };
/** With less than this share of its health left, the team is teleported out of a fight. */
const LOST_CAUSE = 0.2;
/** A fight rated over this is worth a sealed door to go round. */
const WORTH_AVOIDING = 0.15;

/** Leads every fight, weighs each choice, and drinks between rooms when none of the potion would be wasted. */
export function derelictVeteran({
  summary,
  random,
}: Pick<BotView<DerelictSummary>, 'summary' | 'random'>): DerelictCommand[] {
  const { plan, fight, threshold } = summary;
  if (!plan) {
    if (!fight) return [];
    const isLost = has(summary, 'teleporter') && healthLeft(summary) < LOST_CAUSE;
    return isLost ? [{ kind: 'teleport_out' }] : battleVeteran({ summary: fight, random });
  }
  if (threshold < LED_THRESHOLD && summary.path.length === 1) {
    const scouting: DerelictCommand[] = has(summary, 'drone') ? [{ kind: 'scout' }] : [];
    return [{ kind: 'set_threshold', value: LED_THRESHOLD }, ...scouting];
  }
  return [...(choose(summary) ?? shortCut(summary, plan.route) ?? []), ...drinks(summary)];
}

function choose(summary: DerelictSummary): DerelictCommand[] | null {
  const best = bestOf(
    summary.choice?.options ?? [],
    ({ cost, results }) =>
      worthOf(cost, summary) + sumOf(results, ({ percent, effects }) => (worthOf(effects, summary) * percent) / 100),
  );
  return best ? [{ kind: 'choose_option', option: best.id }] : null;
}

function worthOf({ scrap = 0, health = 0, boost, reveals, ...counts }: RoomEffects, summary: DerelictSummary): number {
  const left = 100 * healthLeft(summary);
  // Healing is worth only what it heals, and a wound matters more to the wounded.
  const felt = health > 0 ? Math.min(health, 100 - left) : (health * 100) / left;
  const others = (['time', 'guards', 'potions', 'supplies', 'gear', 'recruits'] as const).map(
    (name) => (counts[name] ?? 0) * WORTH[name],
  );
  const boosted = boost ? boost.amount * BOOST_WORTH[boost.stat] : 0;
  return scrap + felt * WORTH.health + boosted + (reveals ? WORTH.reveals : 0) + sumOf(others, (worth) => worth);
}

function shortCut(summary: DerelictSummary, route: string[]): DerelictCommand[] | null {
  const { sealedDoors } = summary;
  if (sealedDoors.length === 0) return null;
  const { rooms } = summary;
  const vault = rooms.find(({ id, isVault }) => isVault && sealedDoors.includes(id));
  const next = rooms.find(({ id }) => id === route.at(-1));
  if (!vault || (next?.rating ?? 0) <= WORTH_AVOIDING) return null;
  return next === vault ? null : [{ kind: has(summary, 'hacking') ? 'hack_door' : 'cut_door', room: vault.id }];
}

/** Not straight after a choice, which may have healed them. */
function drinks({ party, choice }: DerelictSummary): DerelictCommand[] {
  const hurt = choice ? undefined : bestOf(living(party), missingHealth);
  const potion =
    hurt &&
    living(party)
      .flatMap(({ items }) => items.filter(isPotion))
      .find((item) => healingOf(item) <= missingHealth(hurt));
  return potion ? [{ kind: 'drink', unit: hurt.id, item: potion.id }] : [];
}

function has({ help }: DerelictSummary, what: HelpSummary['id']): boolean {
  return help.some(({ id, isUsed }) => id === what && !isUsed);
}

/** Of the living, from 0 to 1. */
function healthLeft({ party }: DerelictSummary): number {
  const alive = party.filter(({ health }) => health > 0);
  return sumOf(alive, ({ health }) => health) / sumOf(alive, ({ maxHealth }) => maxHealth);
}
