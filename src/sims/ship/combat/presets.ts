import { stepsIn } from '../../../kernel/contract';
import { itemAt } from '../../../kernel/lists';
import type { Combatant, Ruling } from '../state/combatant';
import { grant, powerSplit, reactorBars, setPower, shedExcessPower, usableBars, type PowerRequest } from './power';
import {
  type BySystem,
  type CommandOf,
  type Moment,
  MOMENTS,
  type Preset,
  PRESETS,
  type ShipContext,
  isVolleyShot,
} from '../schema';
import { sensorLevel } from '../systems/sensors';
import { layersHeld } from '../systems/shields';
import { describeFoeWeapons } from '../view/armament';
import { describeSurge } from '../view/script';
import { SYSTEM_IDS } from '../systems/list';
import { isFull, liveGuns, stepsToFire } from './charging';
import { DEFINITIONS, inTurn } from '../systems/all';

/** With Sensors that show charge, a volley counts as incoming this long before it is fired. */
const VOLLEY_WARNING_STEPS = stepsIn(3);

const NO_PRESETS = 'This duel has no presets.';

const STARTING_REQUESTS = PRESETS.map((id) => ({ id, usual: inTurn(({ presets }) => presets[id]) }));
/** On a voyage the player's reactor outgrows those requests. */
const SPARE_REQUESTS = inTurn(({ presets }) => presets.spare);

export function startingPresets(combatant: Combatant): Preset[] {
  const { rules, side, spec } = combatant;
  if (!rules.presets) return [];
  const spare = side === 'player' ? SPARE_REQUESTS : [];
  return STARTING_REQUESTS.map(({ id, usual }) => {
    // A split saved in an earlier fight comes first, and bars bought since go where they usually would.
    const requests = [...requestsFor(spec.savedSplits?.[id] ?? {}), ...usual, ...spare];
    return { id, power: granted(combatant, requests), moment: null };
  });
}

export function orderPreset(combatant: Combatant, command: CommandOf<'preset' | 'save_preset' | 'tie_preset'>): Ruling {
  if (!combatant.rules.presets) return NO_PRESETS;
  const { ship } = combatant;
  const preset = itemAt(ship.presets, PRESETS.indexOf(command.preset));
  return (context) => {
    if (command.kind === 'preset') applyPreset(combatant, preset, null, context);
    else if (command.kind === 'save_preset') preset.power = powerSplit(ship);
    else {
      for (const other of ship.presets) if (other.moment === command.moment) other.moment = null;
      preset.moment = command.moment;
      ship.moments = momentsNow(combatant);
    }
  };
}

export function triggerPresets(combatant: Combatant, context: ShipContext): void {
  const { ship } = combatant;
  if (ship.presets.every(({ moment }) => moment === null)) return;
  const now = momentsNow(combatant);
  for (const moment of now.filter((begun) => !ship.moments.includes(begun))) {
    const preset = ship.presets.find((tied) => tied.moment === moment);
    if (preset) applyPreset(combatant, preset, moment, context);
  }
  ship.moments = now;
}

/** As near to the requests as the ship can get now. */
export function divertPower(combatant: Combatant, requests: PowerRequest[]): void {
  const levels = granted(combatant, requests);
  for (const system of combatant.ship.systems) setPower(combatant, system, levels[system.id] ?? 0);
  shedExcessPower(combatant);
}

/** A preset never cuts a timed effect short. */
function applyPreset(combatant: Combatant, preset: Preset, moment: Moment | null, { emit }: ShipContext): void {
  const underWay = combatant.ship.systems.map(({ id, effect }): PowerRequest => [
    id,
    effect?.power ?? DEFINITIONS[id].run.barsKept?.(combatant) ?? 0,
  ]);
  divertPower(combatant, [...underWay, ...requestsFor(preset.power)]);
  for (const system of combatant.ship.systems) {
    system.shed = Math.max(0, (preset.power[system.id] ?? 0) - usableBars(system));
  }
  emit({ kind: 'preset_applied', side: combatant.side, preset: preset.id, moment });
}

function requestsFor(split: BySystem): PowerRequest[] {
  return SYSTEM_IDS.map((id) => [id, split[id] ?? 0]);
}

function granted(combatant: Combatant, requests: PowerRequest[]) {
  return grant(
    requests,
    reactorBars(combatant),
    (id) => {
      const system = combatant.systems[id];
      return system ? usableBars(system) : 0;
    },
    combatant.ship.systems,
  );
}

function momentsNow(combatant: Combatant): Moment[] {
  const { fight, ship, foe } = combatant;
  const isInFlight = fight.shots.some(
    ({ at, from, ageSteps }) => at === ship.side && isVolleyShot(from) && ageSteps >= 0,
  );
  const dueSteps = stepsToFire(describeFoeWeapons(foe, sensorLevel(combatant)));
  const surgeSteps = describeSurge(combatant)?.stepsLeft;
  const isIncoming = isInFlight || Math.min(dueSteps ?? Infinity, surgeSteps ?? Infinity) <= VOLLEY_WARNING_STEPS;
  const live = liveGuns(combatant);
  const holds: Record<Moment, boolean> = {
    volley_incoming: isIncoming,
    all_clear: !isIncoming,
    weapons_full: live.length > 0 && live.every(isFull),
    shields_down: ship.shieldLayers === 0 && layersHeld(combatant) > 0,
  };
  return MOMENTS.filter((moment) => holds[moment]);
}
