// The displays as a fight reads them: the classic duel's five, until a full fight has loaded them all.
import { memoised } from '../../../../kernel/memo';
import type { ShipEvent, ShipSetup } from '../../../../sims/ship/schema';
import type { SystemId } from '../../../../sims/ship/systems/list';
import { fullCombat } from '../full-combat/loaded';
import type { EventDisplay, EventDisplays, SystemDisplay, SystemEvent } from './define';
import { engines } from './engines';
import { medbay } from './medbay';
import { pilot } from './pilot';
import { shields } from './shields';
import { weapons } from './weapons';

const IN_DUEL = { engines, medbay, pilot, shields, weapons };
const DUEL_EVENTS = Object.assign({}, ...Object.values(IN_DUEL).map(({ events }) => events));

function displays(): Partial<Record<SystemId, SystemDisplay>> {
  return fullCombat()?.DISPLAYS ?? IN_DUEL;
}

function eventDisplays(): EventDisplays<SystemEvent['kind']> {
  return fullCombat()?.EVENTS ?? DUEL_EVENTS;
}

export function displayFor(id: SystemId): SystemDisplay {
  const display = displays()[id];
  if (!display) throw new Error(`The display of ${id} is not loaded.`);
  return display;
}

const listOf = memoised((loaded: ReturnType<typeof displays>) => Object.values(loaded));

export function loadedDisplays(): readonly SystemDisplay[] {
  return listOf(displays());
}

export function isSystemEvent(event: ShipEvent): event is SystemEvent {
  return event.kind in eventDisplays();
}

export function displayOf<Kind extends SystemEvent['kind']>(
  event: SystemEvent & { kind: Kind },
  setup: ShipSetup,
): EventDisplay {
  const kind: Kind = event.kind;
  return eventDisplays()[kind](event, setup);
}
