// Every system's display, for the screens that treat them all alike.
import type { SystemId } from '../../../../sims/ship/systems/list';
import type { EventDisplays, SystemDisplay, SystemEvent } from './define';
import * as displays from './displays';

export const DISPLAYS: { [Id in SystemId]: SystemDisplay<Id> } = displays;
export const ALL_DISPLAYS: SystemDisplay[] = Object.values(DISPLAYS);

export const EVENTS: EventDisplays<SystemEvent['kind']> = Object.assign(
  {},
  ...Object.values(displays).map(({ events }) => events),
);
