// What a screen has open or switched on. It is no part of the game, but is put aside, saved and resumed with it.
import { useStore, type ViewValue } from './store';

/**
 * A value holds only at the `place` where it was set, such as one fight of a voyage.
 * It may come from storage, so anything but one of `choices` is passed over.
 */
export function viewed<Value extends ViewValue>(name: string, place: string, choices: readonly Value[]) {
  const kept = useStore.getState().view[name];
  return kept?.place === place ? choices.find((choice) => choice === kept.value) : undefined;
}

export function setViewed(name: string, place: string, value: ViewValue): void {
  useStore.setState(({ view }) => ({ view: { ...view, [name]: { place, value } } }));
}

/** Like `useState`, but it outlasts the screen and the page. */
export function useView<const Value extends ViewValue>(
  name: string,
  place: string,
  choices: readonly Value[],
  first: NoInfer<Value>,
): [Value, (value: Value) => void] {
  const kept = useStore(() => viewed(name, place, choices));
  return [kept === undefined ? first : kept, (value) => setViewed(name, place, value)];
}
