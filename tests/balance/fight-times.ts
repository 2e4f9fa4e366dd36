// How long a run's ship fights took, and how much of each came after the enemy's last attack.

/** A countdown is an attack for as long as it runs, and a boarder for as long as they are aboard. */
export function fightsIn(events, { flagships }) {
  const phases = flagships.flatMap((flagship) => flagship.phases);
  const fights = [];
  let fight = { from: 0, lastAttack: 0, isFlagship: false };
  const pressing = new Set();
  for (const { t, event } of events) {
    const { kind, side } = event;
    if (pressing.size > 0 || (kind === 'shot_fired' && side === 'enemy')) fight.lastAttack = t;
    if (kind === 'encounter_started' && event.encounter === 'ship')
      fight = { from: t, lastAttack: t, isFlagship: phases.some(({ spec }) => spec.name === event.name) };
    if (kind === 'threat_started') pressing.add(event.name);
    if (kind === 'threat_stopped' || kind === 'threat_done') pressing.delete(event.name);
    if (kind === 'boarded' && side === 'player') for (const id of event.crew) pressing.add(id);
    if (kind === 'boarders_recalled' && side === 'player') for (const id of event.crew) pressing.delete(id);
    if (kind === 'crew_died') pressing.delete(event.crew);
    if (kind !== 'fight_ended') continue;
    pressing.clear();
    const { from, lastAttack, isFlagship } = fight;
    fights.push({ steps: t - from, idleSteps: t - lastAttack, isFlagship, outcome: event.outcome });
  }
  return fights;
}
