// Scenes for what is not an event, and for an event that names none. It holds no drawing code.
import { Random } from '../../../kernel/random';
import type { EventScene, WrittenEvent } from '../../../sims/voyage/schema';

const SHOP = { sign: 'OPEN', signStyle: 'neon' } as const;

export const STOCK_SCENES = {
  store: [
    { ...SHOP, subject: 'station', paint: '#d9962f', props: ['crates', 'missiles', 'fuel', 'stall', 'lanterns'] },
    { ...SHOP, subject: 'barge', paint: '#3f78b8', props: ['cannon', 'crates', 'stall', 'bunting'] },
    { ...SHOP, subject: 'freighter', paint: '#3f9d6a', props: ['pump', 'fuel', 'missiles', 'lanterns'] },
  ],
  rink: [
    { subject: 'rink', props: ['goal', 'players'] },
    { subject: 'rink', paint: '#3f78b8', props: ['players', 'trophy', 'bunting'] },
  ],
  derelict: [
    { subject: 'freighter', state: 'wrecked', props: ['debris'] },
    { subject: 'dreadnought', state: 'dark', props: ['debris', 'leak'] },
    { subject: 'liner', state: 'wrecked', props: ['rubble'] },
    { subject: 'ark', state: 'frozen', props: ['debris'] },
  ],
  empty: [{ subject: 'beacon' }, { subject: 'beacon', props: ['rubble'] }, { subject: 'beacon', props: ['comet'] }],
  exit: [{ subject: 'gate' }],
} satisfies Record<string, EventScene[]>;

/** One beacon always shows the same one. */
export function stockScene(kind: keyof typeof STOCK_SCENES, beacon: string): EventScene {
  return Random.fromSeed(beacon).pick<EventScene>(STOCK_SCENES[kind]);
}

/** The event's own scene, or else one that suits where it happens and what can come of it. */
export function sceneOf({ id, scene, where, choices }: WrittenEvent): EventScene {
  if (scene) return scene;
  const results = choices.flatMap((choice) => choice.results);
  const leadsTo = (kind: string) => results.some(({ then }) => then?.kind === kind);
  if (where === 'adrift') return { subject: 'tug', props: ['fuel'] };
  if (leadsTo('derelict')) return stockScene('derelict', id);
  if (where === 'distress')
    return results.some(({ effects }) => effects.recruit)
      ? { subject: 'lifeboat', props: ['signal'] }
      : { subject: 'freighter', props: ['signal', 'breakdown'] };
  if (results.some(({ effects }) => effects.store)) return stockScene('store', id);
  if (where === 'quest') return { subject: 'station', props: ['dish', 'crowd'] };
  if (leadsTo('ship') || leadsTo('boarding')) return { subject: 'raider', props: ['cannon'] };
  if (results.some(({ effects }) => effects.fleet)) return { subject: 'fleet' };
  return { subject: 'cutter', props: ['crates', 'dish'] };
}
