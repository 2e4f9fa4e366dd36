// Away teams: derelicts and boarding actions.
import type { Random } from '../../../kernel/random';
import { fighterOf } from '../../battle/aftermath';
import type { Fighter } from '../../battle/schema';
import { WRECK_ROOMS } from '../../derelict/wreck/draw';
import { byId } from '../store/catalogue';
import { findMember, sheetOf } from '../crew';
import { beginBoarding } from './boarding';
import { beginDerelict } from './derelicts';
import { EDGES } from './enemies';
import { MOST } from '../limits';
import { noSuchMember } from '../store/refit';
import type { CommandOf, Member, Ruling, Threat, Voyage, VoyageSetup } from '../schema';

export function offerMission(voyage: Voyage, threat: Exclude<Threat, { kind: 'ship' }>, random: Random): void {
  const { kind: mission, name, edge, prize } = threat;
  const foes = threat.kind === 'boarding' && threat.foes;
  const depth = Math.max(1, voyage.sector + EDGES[edge]);
  const rooms = mission === 'boarding' ? 1 : random.between(WRECK_ROOMS.least, WRECK_ROOMS.most);
  voyage.scene = { kind: 'muster', mission, name, depth, rooms, ...(foes && { foes }), ...(prize && { prize }) };
}

export function sendTeam(voyage: Voyage, { crew: ids }: CommandOf<'send_team'>): Ruling {
  const { scene } = voyage;
  if (scene.kind !== 'muster') return 'There is nowhere to send a team.';
  if (ids.length === 0 || ids.length > MOST.team) return `Send from 1 to ${MOST.team} of the crew.`;
  if (new Set(ids).size < ids.length) return 'Nobody can go twice.';
  const stranger = ids.find((id) => !findMember(voyage, id));
  if (stranger) return noSuchMember(stranger);
  return (context) => {
    const party = ids.flatMap((id) => findMember(voyage, id) ?? []).map((member) => asFighter(member, context.setup));
    const encounter = scene.mission === 'boarding' ? 'tactics' : 'derelict';
    context.emit({ kind: 'encounter_started', encounter, name: scene.name });
    const begun = (encounter === 'tactics' ? beginBoarding : beginDerelict)(voyage, scene, party, context);
    voyage.scene = { ...begun, ...(scene.prize && { prize: scene.prize }) };
  };
}

export function asFighter(member: Member, { species }: VoyageSetup): Fighter {
  return fighterOf(sheetOf(member), byId(species, member.species));
}
