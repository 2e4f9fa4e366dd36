// Runs reactions. What a deed does is never heard as a moment, so one reaction cannot set off another within a step.
import { stepsIn } from '../../../kernel/contract';
import { overload, ram } from '../combat/collisions';
import { heal } from '../../crew/sheet';
import { ignite } from '../combat/fire';
import { BOLT_GAP_STEPS, launch } from '../combat/shots';
import { crewOf } from '../crew/members';
import type { ShipContext, ShipEvent, WeaponClass } from '../schema';
import type { Combatant } from '../state/combatant';
import { layersHeld } from '../systems/shields';
import { isFull, liveGuns, waitsWhenFull } from '../combat/charging';
import { boardWith } from '../crew/assault';
import { allHold } from './conditions';
import { type DeedId, DEEDS } from './deeds';
import { type MomentId, REACTION_MOMENTS } from './moments';
import { cooldownOf, type Reaction } from './ship-reaction';
import { idsOf } from './table';
import { dump, flee, raid, signal } from '../traits/deeds';

const DEED_RULES: Record<DeedId, (combatant: Combatant, amount: number, context: ShipContext) => void> = {
  charge(combatant, percent, { emit }) {
    for (const gun of liveGuns(combatant)) {
      if (isFull(gun)) continue;
      gun.state.charge = Math.min(gun.fullCharge, gun.state.charge + (gun.fullCharge * percent) / 100);
      if (isFull(gun) && waitsWhenFull(gun)) emit({ kind: 'weapon_ready', side: combatant.side, slot: gun.slot });
    }
  },
  shields(combatant, layers, { emit }) {
    const { ship, side } = combatant;
    const shields = Math.min(layersHeld(combatant), ship.shieldLayers + layers);
    if (shields <= ship.shieldLayers) return;
    ship.shieldLayers = shields;
    emit({ kind: 'shield_restored', side, shields });
  },
  fires(combatant, count, context) {
    for (let made = 0; made < count; made++) ignite(combatant, context.random.pick(combatant.compartments), context);
  },
  bolts({ foe, side }, count, context) {
    for (let made = 0; made < count; made++) {
      const room = context.random.pick(foe.deck.rooms).index;
      launch(foe, { side, mount: 'reaction', slot: 0 }, room, made * BOLT_GAP_STEPS, context);
    }
  },
  drain({ foe }, percent) {
    for (const { state, fullCharge } of foe.guns)
      state.charge = Math.max(0, state.charge - (fullCharge * percent) / 100);
  },
  heal(combatant, health) {
    for (const member of crewOf(combatant)) heal(member, health);
  },
  asteroids(combatant, count, context) {
    for (let made = 0; made < count; made++)
      launch(combatant, null, context.random.pick(combatant.compartments).plan.index, 0, context);
  },
  ram,
  overload,
  dump,
  raid,
  flee,
  signal,
  board: boardWith,
};

export function doDeeds(combatant: Combatant, deeds: Reaction['do'], context: ShipContext): void {
  for (const id of idsOf(DEEDS)) {
    const amount = deeds[id];
    if (amount) DEED_RULES[id](combatant, amount, context);
  }
}

/** Runs each of the ship's reactions whose moment has come, once. */
export function react(
  combatant: Combatant,
  hasCome: (moment: MomentId, by?: WeaponClass) => boolean,
  context: ShipContext,
): void {
  const { ship, fight } = combatant;
  combatant.modifiers.reactions.forEach((reaction, slot) => {
    const isResting = fight.steps < (ship.reactionsReadyAt?.[slot] ?? 0);
    if (isResting || !hasCome(reaction.on, reaction.by) || !allHold(combatant, reaction.while)) return;
    const restSteps = stepsIn(cooldownOf(reaction));
    if (restSteps > 0) (ship.reactionsReadyAt ??= {})[slot] = fight.steps + restSteps;
    const { augment } = reaction;
    if (augment) context.emit({ kind: 'augment_worked', side: combatant.side, effect: 'reaction', augment });
    doDeeds(combatant, reaction.do, context);
  });
}

type StepPart = (player: Combatant, context: ShipContext) => void;

/** Runs a part of a step, and then lets both ships react to its events. */
export function withReactions(player: Combatant, run: StepPart, context: ShipContext): void {
  // Apart, so that a fight with no reactions does not pay for the closures in every step.
  if (player.modifiers.reactions.length + player.foe.modifiers.reactions.length === 0) run(player, context);
  else listenTo(player, run, context);
}

function listenTo(player: Combatant, run: StepPart, context: ShipContext): void {
  const heard: ShipEvent[] = [];
  const emit = (event: ShipEvent) => {
    heard.push(event);
    context.emit(event);
  };
  run(player, { ...context, emit });
  if (heard.length === 0) return;
  for (const combatant of [player, player.foe])
    react(
      combatant,
      (moment, by) =>
        heard.some((event) => marks(event, moment, combatant) && (!by || ('class' in event && event.class === by))),
      context,
    );
}

function marks(event: ShipEvent, moment: MomentId, { side }: Combatant): boolean {
  const wanted: { kind: ShipEvent['kind']; about: 'own' | 'foe' } | null = REACTION_MOMENTS[moment].event;
  return event.kind === wanted?.kind && 'side' in event && (event.side === side) === (wanted.about === 'own');
}
