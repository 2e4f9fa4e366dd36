// Every system's display, for the screens that treat them all alike.
import type { ShipEvent, ShipSetup } from '../../../../sims/ship/schema';
import type { SystemId } from '../../../../sims/ship/systems/list';
import type { EventDisplay, EventDisplays, SystemDisplay, SystemEvent } from './define';
import * as displays from './displays';

export const DISPLAYS: { [Id in SystemId]: SystemDisplay<Id> } = displays;
export const ALL_DISPLAYS: SystemDisplay[] = Object.values(DISPLAYS);

const EVENTS: EventDisplays<SystemEvent['kind']> = Object.assign(
  {},
  ...Object.values(displays).map(({ events }) => events),
);

export function isSystemEvent(event: ShipEvent): event is SystemEvent {
  return event.kind in EVENTS;
}

export function displayOf<Kind extends SystemEvent['kind']>(
  event: SystemEvent & { kind: Kind },
  setup: ShipSetup,
): EventDisplay {
  const kind: Kind = event.kind;
  return EVENTS[kind](event, setup);
}
