// What became of each team that a voyage sent away, and what its briefing had said.
import { findTeam } from '../../src/sims/voyage/encounters/danger';

/** The same bot, which also adds each team that it sends to the list. */
export const notingTeams = (bot, teams) => (view) => {
  const commands = bot(view);
  const sent = commands.find(({ kind }) => kind === 'send_team')?.crew;
  const scene = sent && view.summary.interlude?.scene;
  if (scene?.kind === 'muster') teams.push({ mission: scene.mission, danger: findTeam(scene.teams, sent)?.danger });
  return commands;
};

/** The dead are reported straight after the encounter has ended. */
export function missionsIn(log, teams) {
  const events = log.map(({ event }) => event);
  const ends = events.flatMap(({ kind, encounter }, index) =>
    kind === 'encounter_ended' && (encounter === 'derelict' || encounter === 'tactics') ? index : [],
  );
  return ends.map((end, number) => {
    const after = events.slice(end + 1);
    const stop = after.findIndex(({ kind }) => kind !== 'crew_lost' && kind !== 'crew_injured');
    const dead = after.slice(0, stop).filter(({ kind }) => kind === 'crew_lost').length;
    return { ...teams[number], outcome: events[end].outcome, dead };
  });
}
