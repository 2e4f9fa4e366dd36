import { shipContentWith } from '../../../content/ship-content';
import { memoised } from '../../../kernel/memo';
import { useActivePacks } from './useActivePacks';

const contentFor = memoised(shipContentWith);

export function useShipContent() {
  return contentFor(useActivePacks());
}
