// What a script's triggers and actions mean in a ship fight.
import { stepsIn } from '../../../kernel/contract';
import { runScript } from '../../script/script';
import type { Combatant } from '../state/combatant';
import { hasCrewLeft } from '../crew/clones';
import type { Fight, ShipContext, ShipScript } from '../schema';
import { runSurges } from './surges';

export function runShipScript(enemy: Combatant, context: ShipContext): void {
  const { fight, setup } = enemy;
  const [script, progress] = [setup.script, fight.script];
  if (!script || !progress) return;
  const unfired = script.filter(({ id }) => !progress.fired.some((fired) => fired.id === id));
  runScript(unfired, {
    isTrue: (trigger) => isTrue(enemy, trigger),
    perform(action, id) {
      progress.fired.push({ id, at: fight.steps });
      context.emit({ kind: 'script_fired', id });
      if (action.kind === 'say') context.emit({ kind: 'line_spoken', name: action.name, line: action.line });
      else if (action.kind === 'last_stand') {
        progress.isLastStand = true;
        fight.fleeAt = null;
      } else {
        const slot = script.findIndex((event) => event.id === id);
        progress.surges.push({ slot, at: fight.steps + stepsIn(action.warningSeconds), times: 0 });
      }
    },
  });
  runSurges(enemy, progress, context);
}

export function isLastStand({ script }: Fight): boolean {
  return script?.isLastStand ?? false;
}

function isTrue(enemy: Combatant, trigger: ShipScript[number]['when']): boolean {
  switch (trigger.kind) {
    case 'after_seconds':
      return enemy.fight.steps >= stepsIn(trigger.seconds);
    case 'enemy_hull':
      return enemy.ship.hull <= trigger.atMost;
    case 'enemy_crew_lost':
      return !hasCrewLeft(enemy);
  }
}
