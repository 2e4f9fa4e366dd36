import { stepsIn } from '../../kernel/contract';
import { itemAt } from '../../kernel/lists';
import type { Bridge, Ruling } from './bridge';
import { grant, powerSplit, reactorBars, setPower, usableBars, type Wish } from './power';
import {
  type BySystem,
  type CommandOf,
  type Moment,
  MOMENTS,
  type Preset,
  type PresetId,
  PRESETS,
  type ShipContext,
} from './schema';
import { sensorLevel } from './sensors';
import { BARS_PER_LAYER, layersHeld } from './shields';
import { isVolleyShot } from './shots';
import { describeFoeWeapons } from './summary/armament';
import { describeSurge } from './summary/script';
import { SYSTEM_IDS } from './systems';
import { isFull, liveGuns, stepsToFire } from './weapons';

/** With Sensors that show charge, a volley counts as incoming this long before it is fired. */
const VOLLEY_WARNING_STEPS = stepsIn(3);

const ALL = Infinity;
const NO_PRESETS = 'This duel has no presets.';

const STARTING_WISHES: Record<PresetId, Wish[]> = {
  attack: [
    ['oxygen', 1],
    ['shields', BARS_PER_LAYER],
    ['weapons', ALL],
    ['drones', ALL],
    ['hacking', 1],
    ['teleporter', 1],
    ['engines', ALL],
  ],
  brace: [
    ['weapons', 1],
    ['cloak', 1],
    ['shields', ALL],
    ['engines', ALL],
    ['pilot', ALL],
    ['weapons', ALL],
  ],
  run: [
    ['engines', ALL],
    ['oxygen', 1],
    ['shields', ALL],
    ['pilot', ALL],
    ['weapons', ALL],
  ],
};

/** On a voyage the player's reactor outgrows those wishes. */
const SPARE_WISHES: Wish[] = [
  ['oxygen', 1],
  ['shields', ALL],
  ['pilot', ALL],
];

export function startingPresets(bridge: Bridge): Preset[] {
  const { rules, side, spec } = bridge;
  if (!rules.presets) return [];
  const spare = side === 'player' ? SPARE_WISHES : [];
  return PRESETS.map((id) => {
    // A split saved in an earlier fight comes first, and bars bought since go where they usually would.
    const wishes = [...wishesFor(spec.savedSplits?.[id] ?? {}), ...STARTING_WISHES[id], ...spare];
    return { id, power: granted(bridge, wishes), moment: null };
  });
}

export function orderPreset(bridge: Bridge, command: CommandOf<'preset' | 'save_preset' | 'tie_preset'>): Ruling {
  if (!bridge.rules.presets) return NO_PRESETS;
  const { ship } = bridge;
  const preset = itemAt(ship.presets, PRESETS.indexOf(command.preset));
  return (context) => {
    if (command.kind === 'preset') applyPreset(bridge, preset, null, context);
    else if (command.kind === 'save_preset') preset.power = powerSplit(ship);
    else {
      for (const other of ship.presets) if (other.moment === command.moment) other.moment = null;
      preset.moment = command.moment;
      ship.moments = momentsNow(bridge);
    }
  };
}

export function triggerPresets(bridge: Bridge, context: ShipContext): void {
  const { ship } = bridge;
  if (ship.presets.every(({ moment }) => moment === null)) return;
  const now = momentsNow(bridge);
  for (const moment of now.filter((begun) => !ship.moments.includes(begun))) {
    const preset = ship.presets.find((tied) => tied.moment === moment);
    if (preset) applyPreset(bridge, preset, moment, context);
  }
  ship.moments = now;
}

/** As near to the wishes as the ship can get now. */
export function divertPower(bridge: Bridge, wishes: Wish[]): void {
  const levels = granted(bridge, wishes);
  for (const system of bridge.ship.systems) setPower(bridge, system, levels[system.id] ?? 0);
}

/** A preset never cuts a cloak or a hack short. */
function applyPreset(bridge: Bridge, preset: Preset, moment: Moment | null, { emit }: ShipContext): void {
  const underWay = bridge.ship.systems.map(({ id, effect }): Wish => [id, effect?.power ?? 0]);
  divertPower(bridge, [...underWay, ...wishesFor(preset.power)]);
  for (const system of bridge.ship.systems) {
    system.shed = Math.max(0, (preset.power[system.id] ?? 0) - usableBars(system));
  }
  emit({ kind: 'preset_applied', side: bridge.side, preset: preset.id, moment });
}

function wishesFor(split: BySystem): Wish[] {
  return SYSTEM_IDS.map((id) => [id, split[id] ?? 0]);
}

function granted(bridge: Bridge, wishes: Wish[]) {
  return grant(wishes, reactorBars(bridge), (id) => {
    const system = bridge.systems[id];
    return system ? usableBars(system) : 0;
  });
}

function momentsNow(bridge: Bridge): Moment[] {
  const { fight, ship, foe } = bridge;
  const isInFlight = fight.shots.some(
    ({ at, from, ageSteps }) => at === ship.side && isVolleyShot(from) && ageSteps >= 0,
  );
  const dueSteps = stepsToFire(describeFoeWeapons(foe, sensorLevel(bridge)));
  const surgeSteps = describeSurge(bridge)?.stepsLeft;
  const isIncoming = isInFlight || Math.min(dueSteps ?? Infinity, surgeSteps ?? Infinity) <= VOLLEY_WARNING_STEPS;
  const live = liveGuns(bridge);
  const holds: Record<Moment, boolean> = {
    volley_incoming: isIncoming,
    all_clear: !isIncoming,
    weapons_full: live.length > 0 && live.every(isFull),
    shields_down: ship.shieldLayers === 0 && layersHeld(bridge) > 0,
  };
  return MOMENTS.filter((moment) => holds[moment]);
}
