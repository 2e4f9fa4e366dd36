import { stepsIn } from '../../../kernel/contract';
import type { Combatant } from '../state/combatant';
import type { ScriptProgress, ShipContext, Surge } from '../schema';
import { BOLT_GAP_STEPS, launch, surgeAt } from './shots';

export function salvosOf({ salvos, repeat }: Surge, timesBefore: number): number {
  return salvos + Math.floor(timesBefore * (repeat?.growth ?? 0));
}

export function runSurges(
  { fight, setup, side, foe }: Combatant,
  progress: ScriptProgress,
  context: ShipContext,
): void {
  for (const due of progress.surges) {
    const surge = surgeAt(setup, due.slot);
    const { name, warningSeconds, repeat } = surge;
    if (due.at - fight.steps === stepsIn(warningSeconds)) context.emit({ kind: 'surge_warning', name });
    if (due.at > fight.steps) continue;
    context.emit({ kind: 'surge', name });
    for (let salvo = 0; salvo < salvosOf(surge, due.times); salvo++) {
      const room = context.random.pick(foe.deck.rooms).index;
      launch(foe, { side, mount: 'surge', slot: due.slot }, room, salvo * BOLT_GAP_STEPS, context);
    }
    due.times += 1;
    if (repeat) due.at += stepsIn(repeat.seconds);
  }
  progress.surges = progress.surges.filter(({ at }) => at > fight.steps);
}
