// What a captain would like the reactor to run, in order, for each way of fighting.
import { sumOf } from '../../../kernel/lists';
import { layersAgainst } from '../combat/damage';
import type { PowerRequest } from '../combat/power';
import { BARS_PER_LAYER } from '../systems/shields';
import { GO_HEAL_BELOW } from '../crew/stations';
import type { FightView } from '../view/summary';
import { FLOW_PER_DRAW } from '../combat/charging';
import { systemOf, workingWeapons } from './reading';
import type { Style } from './styles';

export type Stance = 'attack' | 'steady' | 'brace' | 'run';

const THIN_AIR = { start: 55, stop: 80, urgent: 30 };
const CRUISING_ENGINES = 2;

const fully = (...systems: PowerRequest[0][]): PowerRequest[] => systems.map((id) => [id, Infinity]);

const ONE_LAYER: PowerRequest = ['shields', BARS_PER_LAYER];
const WHATEVER_IS_LEFT: PowerRequest[] = [
  ...fully('shields', 'engines', 'pilot'),
  ['oxygen', 1],
  ...fully('hacking', 'cloak', 'teleporter'),
];

export function requestsFor(stance: Stance, view: FightView, style: Style): PowerRequest[] {
  const draw = sumOf(workingWeapons(view), (weapon) =>
    weapon.status !== 'full' || style.fire !== 'ambush' ? weapon.draw : 0,
  );
  return necessities(view).concat(
    priorities(stance, view, style, draw),
    [['weapons', draw * FLOW_PER_DRAW]],
    WHATEVER_IS_LEFT,
  );
}

/** `draw` is that of the weapons worth charging. */
function priorities(stance: Stance, view: FightView, style: Style, draw: number): PowerRequest[] {
  const shieldBars = systemOf(view.own, 'shields')?.bars ?? 0;
  const allLayers: PowerRequest = ['shields', shieldBars - (shieldBars % BARS_PER_LAYER)];
  const tricks: PowerRequest[] = [
    ['cloak', 1],
    ['teleporter', 1],
    ['hacking', 1],
    ['drones', sumOf(view.own.drones, (drone) => drone.draw)],
  ];
  switch (stance) {
    case 'attack':
      return [...tricks, ['weapons', draw * FLOW_PER_DRAW], allLayers];
    case 'steady': {
      const cruising: PowerRequest = ['weapons', draw];
      const core = style.favours === 'attack' ? [cruising, allLayers] : [allLayers, cruising];
      return [ONE_LAYER, ...tricks, ...core, ['engines', CRUISING_ENGINES]];
    }
    case 'brace':
      return [['cloak', 1], ...guards(view), ...fully('engines', 'pilot'), ...tricks];
    case 'run':
      return [...fully('engines'), allLayers, ['cloak', 1]];
  }
}

function necessities({ own, foe }: FightView): PowerRequest[] {
  const needsAir = own.air < (own.power.oxygen ? THIN_AIR.stop : THIN_AIR.start);
  const isBoarded = foe.crew?.some(({ aboard }) => aboard === own.side) ?? false;
  const hasWounded = own.crew.some(
    ({ health, maxHealth, aboard, task }) =>
      task === 'healing' || (aboard === own.side && health < maxHealth * GO_HEAL_BELOW),
  );
  return [
    ...own.systems.filter(({ effectSteps }) => effectSteps > 0).map(({ id, power }): PowerRequest => [id, power]),
    ['oxygen', own.air < THIN_AIR.urgent ? 2 : Number(needsAir)],
    ['weapons', 1],
    ['medbay', Number(hasWounded || isBoarded)],
  ];
}

/** Defence drones against missiles, and shields against what shields can stop. */
function guards({ own, foe }: FightView): PowerRequest[] {
  const hasMissiles = foe.weapons.some((weapon) => weapon.class === 'missile');
  const hasBolts = foe.weapons.some((weapon) => layersAgainst(weapon, Infinity) > 0);
  return [
    ['drones', sumOf(own.drones, ({ role, draw }) => (hasMissiles && role === 'defence' ? draw : 0))],
    ['shields', hasBolts ? Infinity : 0],
  ];
}
