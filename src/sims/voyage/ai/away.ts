// Whether the veteran goes into a derelict, and whom it sends.
import { findTeam } from '../encounters/danger';
import type { OwnCommand } from '../schema';
import type { MapView, MusterView } from '../view/summary';
import type { Habits } from './habits';
import { slackOf } from './route';

export function answerMuster({ proposed, teams, stakes }: MusterView, map: MapView, { derelicts }: Habits): OwnCommand {
  const send: OwnCommand = { kind: 'send_team', crew: proposed };
  if (!stakes || derelicts === 'all') return send;
  const hasTime = stakes.fleetGain < stakes.jumpsToFleet && stakes.fleetGain <= slackOf(map);
  return derelicts === 'some' && hasTime && findTeam(teams, proposed)?.danger !== 'deadly' ? send : { kind: 'pass_by' };
}
