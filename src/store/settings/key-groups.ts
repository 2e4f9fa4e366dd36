import { capitalised } from '../../kernel/words';
import { type Action, ACTIONS, BINDINGS, NO_KEY } from './key-actions';
import type { Settings } from './settings';

const row = (name: string) => ACTIONS.filter((action) => action.replace(/\d+$/, '#') === `${name}#`);

interface KeyGroup {
  name: string;
  actions: Action[];
  note?: string;
}

const EVERYWHERE: KeyGroup = {
  name: 'Everywhere',
  actions: ['pause', 'slower', 'faster', 'mute'],
  note: 'Esc cancels or opens the menu, ? opens the help, Tab goes to the next panel, the arrows move the focus, and Enter presses. These are fixed.',
};

const AT_THE_END: KeyGroup = { name: 'After a quick game', actions: ['restart'] };

/** Two actions may share a key unless they share a screen. */
export const SCREENS: KeyGroup[] = [
  {
    name: 'Ship fight',
    actions: [
      ...row('system'),
      ...row('weapon'),
      ...(['volley', 'holdAll', 'attack', 'brace', 'run'] as const),
      ...(['burst', 'teleport', 'recall', 'cloak', 'hack', 'controlMind', 'jump'] as const),
      ...(['vent', 'openDoors', 'shutDoors', 'stations', 'forecast'] as const),
      ...row('crew'),
      ...(['otherCrew', 'ability'] as const),
    ],
    note: 'With Shift, a system loses a bar, a weapon holds its fire, and a preset or the stations are saved.',
  },
  {
    name: 'Grid battle',
    actions: [
      ...(['endRound', 'move', 'strike', 'item', 'defend', 'pass', 'flee', 'cancelOrder'] as const),
      ...(['shove', 'useThing'] as const),
      ...(['selectAll', 'nextUnit', 'auto', 'skip', 'logOnly'] as const),
      ...row('ability'),
    ],
  },
  { name: 'Derelict', actions: ['endRound', 'item', 'auto', ...row('choice').slice(0, 3)] },
  { name: 'Hockey', actions: ['press', 'balanced', 'trap', 'pullGoalie', 'replay', 'overlay', 'skip', 'nextSpeed'] },
  {
    name: 'Voyage',
    actions: [
      ...(['proceed', 'showShip', 'showCrew', 'showStore', 'showMap'] as const),
      ...row('choice'),
      ...(['beaconUp', 'beaconDown', 'beaconLeft', 'beaconRight'] as const),
    ],
  },
];

export const KEY_GROUPS = [EVERYWHERE, ...SCREENS, AT_THE_END];

/** The other actions that have this key on any screen where this action works. */
export function holdersOf(code: string, action: Action, keys: Settings['keys']): Action[] {
  if (code === NO_KEY) return [];
  const screens = SCREENS.map(({ actions }) => [...EVERYWHERE.actions, ...AT_THE_END.actions, ...actions]);
  const neighbours = new Set(screens.filter((actions) => actions.includes(action)).flat());
  return [...neighbours].filter((other) => other !== action && (keys[other] ?? BINDINGS[other]) === code);
}

export function clashingActions(keys: Settings['keys']): Action[] {
  return ACTIONS.filter((action) => holdersOf(keys[action] ?? BINDINGS[action], action, keys).length > 0);
}

/** For an action whose id is not its name. */
const NAMES: Partial<Record<Action, string>> = {
  system1: 'Weapons power',
  system2: 'Shields power',
  system3: 'Engines power',
  system4: 'Pilot power',
  system5: 'Medbay or Clone bay power',
  system6: 'Oxygen power',
  system7: 'Drones power',
  system8: 'Teleporter power',
  system9: 'Cloak power',
  system10: 'Hacking power',
  system11: 'Artillery power',
  system12: 'Mind control power',
  burst: 'Capacitor burst',
  controlMind: 'Control a mind',
  otherCrew: 'Other crew, in turn',
  ability: 'Crew ability',
  volley: 'Fire the volley',
  attack: 'Attack preset',
  brace: 'Brace preset',
  run: 'Run preset',
  stations: 'To stations',
  endRound: 'End round, or go on',
  strike: 'Attack',
  item: 'Items and gear',
  skip: 'Skip ahead',
  replay: 'Replay goal',
  overlay: 'Passing lanes',
  proceed: 'Jump, or go on',
};

export function actionName(action: Action): string {
  return NAMES[action] ?? capitalised(action.replace(/[A-Z]|\d+/g, ' $&').toLowerCase());
}
