type Steering = typeof import('./steering');

/** The classic duel has no room for this code until a key is pressed. */
export let steering: Steering | undefined;

export async function loadSteering(): Promise<Steering | undefined> {
  // If it does not load, Tab still reaches everything.
  steering ??= await import('./steering').catch(() => undefined);
  return steering;
}
