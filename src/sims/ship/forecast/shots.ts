import { itemAt } from '../../../kernel/lists';
import type { Combatant } from '../state/combatant';
import type { ShipContext, ShotSource } from '../schema';
import { BOLT_GAP_STEPS, flightStepsOf, launch } from '../combat/shots';
import type { Sighting } from './sighting';
import type { ShotSummary } from '../view/summary';
import { liveGuns } from '../combat/charging';

/** Those in flight are in plain sight. Those still waiting their turn in a volley are aimed afresh. */
export function imagineShots(enemy: Combatant, { summary, own, surges }: Sighting, context: ShipContext): void {
  const { fight } = enemy;
  const renumbered = (from: ShotSource): ShotSource =>
    from.mount === 'surge' ? { ...from, slot: surges.findIndex(({ slot }) => slot === from.slot) } : { ...from };
  for (const { at, from, rooms, ageSteps, flightSteps } of summary.shots) {
    const indices = rooms.map((room) => enemy.of(at).deck.rooms.findIndex(({ id }) => id === room));
    fight.shots.push({
      id: ++fight.shotsMade,
      at,
      from: from && renumbered(from),
      rooms: indices,
      ageSteps,
      flightSteps,
    });
  }
  for (const { from, ageSteps } of own.queued) {
    const aim = from.mount === 'weapon' ? itemAt(fight.player.weapons, from.slot) : undefined;
    queue(
      enemy,
      from,
      { room: aim?.target ?? null, farEnd: aim?.farEnd, delaySteps: -1 - ageSteps, count: 1 },
      context,
    );
  }
  finishVolley(enemy, summary.shots, context);
}

/** A burst that has begun goes on, and the quicker weapons of a held volley leave in time to land with it. */
function finishVolley(enemy: Combatant, shots: ShotSummary[], context: ShipContext): void {
  const volley = shots.filter(({ from }) => from?.side === 'enemy' && from.mount === 'weapon');
  if (volley.length === 0) return;
  const lastImpact = Math.max(...volley.map(({ stepsToImpact }) => stepsToImpact));
  for (const { slot, spec, state } of liveGuns(enemy)) {
    const { hold, target: room } = state;
    const gone = volley.filter(({ from }) => from?.slot === slot);
    const isBursting = spec.class !== 'beam' && gone.some(({ ageSteps }) => ageSteps < BOLT_GAP_STEPS);
    const delaySteps = isBursting ? 0 : lastImpact - flightStepsOf(enemy, spec);
    if (isBursting || (hold && gone.length === 0 && delaySteps >= 0))
      queue(
        enemy.foe,
        { side: 'enemy', mount: 'weapon', slot },
        { room, delaySteps, count: spec.shots - gone.length },
        context,
      );
  }
}

/** Launches only the first `count` of the weapon's shots. */
function queue(
  target: Combatant,
  from: ShotSource,
  { room, farEnd, delaySteps, count }: { room: number | null; farEnd?: number; delaySteps: number; count: number },
  context: ShipContext,
): void {
  const { shots } = target.fight;
  const kept = shots.length + Math.max(0, count);
  launch(target, from, room ?? context.random.pick(target.deck.rooms).index, delaySteps, context, { farEnd });
  shots.splice(kept);
}
