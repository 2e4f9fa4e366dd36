import { Face } from './Face';
import { ANY_SKIN } from './person';

/** A hero or a captain, by the id of their portrait. It fills its parent. */
export function SpeakerPortrait({ hero }: { hero: string }) {
  return <Face body="human" skin={ANY_SKIN} seed={hero} size="fill" />;
}
