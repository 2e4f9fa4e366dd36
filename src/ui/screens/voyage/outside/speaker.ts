import type { EventSpeaker, VoyageSetup } from '../../../../sims/voyage/schema';
import { byId } from '../../../../sims/voyage/store/catalogue';
import type { SubjectView } from '../../../../sims/voyage/view/scene-summary';
import { ANY_SKIN, type Person } from '../../../art/faces/person';
import { PALETTE } from '../../../theme/palette';

export interface Speaker {
  name: string;
  person: Person;
}

const HUMAN = { body: 'human', skin: ANY_SKIN } as const;
export const TARN: Speaker = { name: 'Ikhaan Tarn', person: { ...HUMAN, seed: 'ikhaan_tarn' } };

/** Who is on the other end, if anyone is. */
export function speakerOf(subject: SubjectView, setup: VoyageSetup): Speaker | null {
  if (subject.kind === 'flagship') return TARN;
  if (subject.kind === 'event') return speakerIn(subject.id, setup);
  const enemy = 'id' in subject && setup.enemies.find(({ spec }) => spec.id === subject.id);
  if (!enemy) return null;
  const { captain, spec } = enemy;
  if (captain) return { name: captain.name, person: { ...HUMAN, seed: captain.speaker } };
  if (!('event' in subject)) return null;
  const fromEvent = subject.event && speakerIn(subject.event, setup);
  const [first] = spec.crew;
  if (fromEvent || !first) return fromEvent || null;
  const { body, skin } = first.species;
  const seed = `${spec.id} ${first.name}`;
  return { name: 'Their captain', person: { body, skin, seed, dress: 'officer', mood: 'stern', suit: PALETTE.theirs } };
}

function speakerIn(event: string, setup: VoyageSetup): Speaker | null {
  const { speaker } = byId(setup.stories, event);
  return speaker ? { name: speaker.name, person: personOf(speaker, setup.species) } : null;
}

export function personOf({ name, species, hat, mood }: EventSpeaker, allSpecies: VoyageSetup['species']): Person {
  const { body, skin } = species ? byId(allSpecies, species) : HUMAN;
  return { body, skin, seed: name, dress: hat, mood };
}
