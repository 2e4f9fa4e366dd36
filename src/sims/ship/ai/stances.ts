// What a captain would like the reactor to run, in order, for each way of fighting.
import type { PowerRequest } from '../combat/power';
import { inTurn } from '../systems/all';
import { needsPower, type SystemId } from '../systems/list';
import type { FightView } from '../view/summary';
import { systemOf } from './reading';
import type { Stance, Style } from './styles';

const claimsIn = (stance: Stance) =>
  (['first', stance, 'spare'] as const).flatMap((part) => inTurn(({ stances }) => stances[part]));

const CLAIMS = {
  attack: claimsIn('attack'),
  steady: claimsIn('steady'),
  brace: claimsIn('brace'),
  run: claimsIn('run'),
};

/** A timed effect that is under way keeps its power. */
export function requestsFor(stance: Stance, view: FightView, style: Style): PowerRequest[] {
  const { systems, power } = view.own;
  const requests = systems.filter(({ effectSteps }) => effectSteps > 0).map((on): PowerRequest => [on.id, on.power]);
  const isIdle = (id: SystemId) => view.own.cannotDodge && stance !== 'run' && (id === 'engines' || id === 'pilot');
  for (const [id, bars] of CLAIMS[stance])
    if (!isIdle(id) && (id in power || (!needsPower(id) && systemOf(view.own, id))))
      requests.push([id, typeof bars === 'number' ? bars : bars(view, style)]);
  return requests;
}
