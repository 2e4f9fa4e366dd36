// What is said during the battle. It goes by what the player can see and do now.
import { type Cue, type DialogueSummary, playCue, withdrawAdvice } from '../script/dialogue';
import { hasVerb, readyAbilities } from '../battle/round/aiming';
import { Field } from '../battle/grid/field';
import { fieldKnownTo } from '../battle/grid/fog';
import { distance } from '../battle/grid/geometry';
import { aimsFor } from '../battle/ai/power-use';
import type { Verb } from '../crew/schema';
import { suffers } from '../crew/sheet';
import type { Battle, Unit } from '../battle/schema';
import { canAttack, isMelee } from '../battle/grid/sight';
import type { Prologue, PrologueContext } from './schema';

const ENGINEER_NEAR_CELLS = 4;

type Applies = (field: Field, unit: Unit) => boolean;

const hasTarget: Applies = (field, unit) => field.enemiesOf(unit).some((enemy) => canAttack(field, unit, enemy));
const readyWith = (unit: Unit, verb: Verb['verb']) => readyAbilities(unit).filter((ability) => hasVerb(ability, verb));
const canUse =
  (verb: Verb['verb']): Applies =>
  (field, unit) =>
    readyWith(unit, verb).some((ability) => aimsFor(field, unit, ability).length > 0);

/** Only one plays in a round, so the chances that pass soonest come first. */
const LESSONS: Record<string, Applies> = {
  battle_running: () => true,
  ability_charge_available: canUse('charge'),
  archery_available: (field, unit) => !isMelee(unit) && hasTarget(field, unit),
  melee_available: (field, unit) => isMelee(unit) && hasTarget(field, unit),
  thunderstorm: (field) => field.scene.weather === 'thunderstorm',
  engineer_near_enemy: (field, unit) =>
    readyWith(unit, 'works').length > 0 &&
    field.enemiesOf(unit).some((enemy) => distance(unit, enemy) <= ENGINEER_NEAR_CELLS),
  start_fire_available: canUse('ignite'),
  duel_available: canUse('duel'),
  hide_available: canUse('hide'),
};

const hasArrived = (id: string) => (unit: Unit) => unit.id === id && unit.status !== 'pending';
const isTaken = (side: Unit['side']) => (unit: Unit) => unit.side === side && unit.status === 'captured';

const NEWS: Record<string, (unit: Unit) => boolean> = {
  tutorial_reinforcement_paladin: hasArrived('elena_fyar'),
  tutorial_reinforcement_engineer: hasArrived('john_ranil'),
  enemy_hero_captured: isTaken('enemy'),
  friendly_hero_captured: isTaken('player'),
};

/** These play again after a reset. */
export const BATTLE_CUES = ['placement_started', 'battle_reset', ...Object.keys(LESSONS), ...Object.keys(NEWS)];

/** A captive says nothing. Their news comes from a captain who is still on the field, and their lessons are left out. */
export function withoutCaptives({ current, history }: DialogueSummary, { units }: Battle): DialogueSummary {
  const isCaptive = ({ speaker }: Cue) => units.some((unit) => unit.id === speaker && unit.status === 'captured');
  const standIn = units.find(({ side, status }) => side === 'player' && status === 'active');
  const retold = (cue: Cue) =>
    standIn && cue.id.endsWith('_hero_captured') && isCaptive(cue) ? { ...cue, speaker: standIn.id } : cue;
  return {
    current: current && !(current.teaching && isCaptive(current)) ? retold(current) : null,
    history: history.map(retold),
  };
}

/** For when a round has been played, or a placement has ended. */
export function cueBattle({ dialogue }: Prologue, battle: Battle, { setup, emit }: PrologueContext): void {
  withdrawAdvice(dialogue, setup.cues);
  if (battle.outcome) return;
  for (const [id, isNews] of Object.entries(NEWS)) if (battle.units.some(isNews)) playCue(dialogue, id, emit);
  if (battle.placing) return;
  const field = fieldKnownTo(new Field(battle), 'player');
  const able = field.active('player').filter((unit) => !suffers(unit, 'stun'));
  const [lesson] =
    Object.entries(LESSONS).find(
      ([id, applies]) => !dialogue.played.includes(id) && able.some((unit) => applies(field, unit)),
    ) ?? [];
  if (lesson) playCue(dialogue, lesson, emit);
}
