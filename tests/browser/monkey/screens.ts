import { readFile } from 'node:fs/promises';
import { madeSave } from '../fixtures';

interface Screen {
  /** SEED stands for a new seed on each visit. */
  address?: string;
  /** Dropped on the title screen. */
  file?: () => Promise<string>;
  /** The name of a dialog, and of the button that opens it. */
  dialog?: string;
  /** A selector that matches only while it is up, for a screen that the address does not tell from others. */
  mark?: string;
  /** How many inputs in a row may land on other screens before the monkey is brought back. */
  strays?: number;
}

const game = (scenario) => ({ address: `?scenario=${scenario}&seed=SEED`, strays: 20 });

export const SCREENS: Record<string, Screen> = {
  title: { strays: 0 },
  hangar: { address: '?setup=voyage' },
  logbook: { address: '?setup=logbook' },
  'skirmish set-up': { address: '?setup=skirmish' },
  packs: { address: '?setup=packs' },
  backup: { address: '?setup=backup' },
  settings: { dialog: 'Settings', strays: 0 },
  help: { dialog: 'Help', strays: 0 },
  duel: game('classic'),
  skirmish: game('skirmish'),
  boarding: game('boarding'),
  derelict: game('derelict'),
  hockey: game('hockey'),
  prologue: game('tutorial'),
  'voyage map': { ...game('voyage'), mark: 'main[data-shows]', strays: 60 },
  'voyage store': {
    file: () => readFile(madeSave('store'), 'utf8'),
    mark: '[aria-label="Aisles"]',
  },
  'replay viewer': {
    file: () => readFile('tests/fixtures/replays/v1-classic.json', 'utf8'),
    mark: '[aria-label="Timeline"]',
  },
};
