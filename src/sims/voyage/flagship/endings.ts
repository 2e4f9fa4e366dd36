// The ways that a voyage can end, each with an id that never changes.
export const DEFEATS = {
  guns: 'Shot to pieces',
  fire: 'Lost to fire',
  air: 'Out of air',
  adrift: 'Nobody left aboard',
};

export function victoryOver({ id, name }: { id: string; name: string }) {
  return { id: `victory_${id}`, name: `Broke the ${name}` };
}
