import type { BotView } from '../../../kernel/contract';
import { bestOf, sumOf } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { derelictVeteran } from '../../derelict/veteran';
import { THINK_EVERY_STEPS } from '../../ship/ai/orders';
import { inSight, type ReportedBattle } from '../../battle/summary';
import { battleVeteran } from '../../battle/ai/veteran';
import type { VoyageCommand } from '../schema';
import { type Habits, VETERAN_HABITS } from './habits';
import { answerMuster } from './away';
import { answerReward } from './augments';
import { outfit } from './outfitting';
import { nextBeacon, slackOf } from './route';
import { acceptsTerms } from './terms';
import { answerStation, coach } from './stations';
import { shop } from './shopping';
import type { Interlude, VoyageSummary } from '../view/summary';
import { pickPerk } from './perks';

export function voyageVeteran(view: BotView<VoyageSummary, VoyageCommand>, habits = VETERAN_HABITS): VoyageCommand[] {
  const { t, status } = view;
  if (status === 'realtime' && t % THINK_EVERY_STEPS !== 0) return [];
  const { summary } = view;
  if (summary.isEncounterOver) return [{ kind: 'leave_encounter' }];
  switch (summary.encounterKind) {
    case 'ship':
      if (summary.terms && habits.weighsTerms)
        return [{ kind: 'answer_surrender', accept: acceptsTerms(summary.terms, summary.encounter, summary.fuel) }];
      return habits.fight({ t, status, summary: summary.encounter });
    case 'tactics':
      return !habits.leads || isInHand(summary.encounter)
        ? []
        : battleVeteran({ summary: summary.encounter, random: view.random });
    case 'derelict': {
      const { plan, fight } = summary.encounter;
      if (!habits.leads || (!plan && fight && isInHand(fight))) return [];
      return derelictVeteran({ summary: summary.encounter, random: view.random });
    }
    case 'hockey':
      return status === 'waiting' ? coach(summary.encounter) : [];
    case null:
      return summary.interlude ? [decide(summary, summary.interlude, habits, view.random)] : [];
  }
}

/** The crew are left to their own judgement in a plain fight, while they outweigh the enemy and nobody is badly hurt. */
function isInHand(battle: ReportedBattle): boolean {
  if (battle.objective) return false;
  const standing = inSight(battle).units.filter(({ status }) => status === 'active');
  const lead = sumOf(standing, ({ side, health }) => (side === 'player' ? health : -health));
  return lead > 0 && standing.every(({ side, health, maxHealth }) => side === 'enemy' || health > maxHealth / 2);
}

function decide(summary: VoyageSummary, interlude: Interlude, habits: Habits, random: Random): VoyageCommand {
  const { scene, crew, map } = interlude;
  const perk = pickPerk(crew);
  if (perk) return perk;
  switch (scene.kind) {
    case 'story': {
      const open = scene.choices.map((view, choice) => ({ ...view, choice })).filter(({ refusal }) => !refusal);
      const best = bestOf(open, ({ isSpecial, terms }) => (isSpecial ? 2 : -0.4 * terms.length) + random.next());
      return { kind: 'choose', choice: best?.choice ?? 0 };
    }
    case 'report':
      return (scene.next && outfit(summary, interlude, habits.favours)) ?? { kind: 'continue' };
    case 'reward':
      return (
        answerReward(scene, interlude.refit, summary.sector, habits.favours) ??
        (scene.next === 'fight' ? outfit(summary, interlude, habits.favours) : null) ?? { kind: 'collect_reward' }
      );
    case 'station':
      return answerStation(summary, scene, slackOf(map));
    case 'muster':
      return answerMuster(scene, map, habits);
    case 'map': {
      const dealing = shop(summary, interlude, habits.favours) ?? outfit(summary, interlude, habits.favours);
      if (dealing) return dealing;
      if (scene.isFlagshipNear) return { kind: 'face_flagship' };
      if (scene.onward.length > 0) return { kind: 'choose_sector', sector: random.pick(scene.onward).id };
      return scene.isAdrift ? { kind: 'call_for_help' } : { kind: 'travel', beacon: nextBeacon(summary, map, habits) };
    }
  }
}
