import type { VoyageSetup } from '../schema';

/** Fills in who the text is about, and the ship's name. */
export function personalised(text: string, who: string, { ship }: VoyageSetup): string {
  return text.replaceAll(/\{(who|ship)\}/g, (_, word) => (word === 'who' ? who : ship.name));
}
