// Scenes for what is not an event, and for an event that names none. It holds no drawing code.
import type { EventScene, WrittenEvent } from '../../../sims/voyage/schema';

export const STOCK_SCENES = {
  store: {
    subject: 'station',
    paint: '#d9962f',
    props: ['crates', 'missiles', 'fuel', 'stall', 'lanterns'],
    sign: 'OPEN',
    signStyle: 'neon',
  },
  rink: { subject: 'rink', props: ['goal', 'players'] },
  derelict: { subject: 'freighter', state: 'wrecked', props: ['debris'] },
  empty: { subject: 'beacon' },
  exit: { subject: 'gate' },
  fleet: { subject: 'fleet' },
  hostile: { subject: 'warship' },
} satisfies Record<string, EventScene>;

/** The event's own scene, or else one that suits where it happens and what can come of it. */
export function sceneOf({ scene, where, choices }: Pick<WrittenEvent, 'scene' | 'where' | 'choices'>): EventScene {
  if (scene) return scene;
  const results = choices.flatMap((choice) => choice.results);
  const leadsTo = (kind: string) => results.some(({ then }) => then?.kind === kind);
  if (where === 'adrift') return { subject: 'tug', props: ['fuel'] };
  if (leadsTo('derelict')) return STOCK_SCENES.derelict;
  if (where === 'distress')
    return results.some(({ effects }) => effects.recruit)
      ? { subject: 'lifeboat', props: ['signal'] }
      : { subject: 'freighter', props: ['signal', 'breakdown'] };
  if (results.some(({ effects }) => effects.store)) return STOCK_SCENES.store;
  if (where === 'quest') return { subject: 'station', props: ['dish', 'crowd'] };
  if (leadsTo('ship') || leadsTo('boarding')) return { subject: 'raider', props: ['cannon'] };
  return { subject: 'cutter', props: ['crates', 'dish'] };
}
