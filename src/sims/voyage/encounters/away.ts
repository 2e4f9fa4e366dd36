// Away teams: derelicts and boarding actions.
import type { Outcome } from '../../../kernel/contract';
import type { Random } from '../../../kernel/random';
import { drawnSetup, haulOf } from '../../derelict/aftermath';
import type { ShipHelp } from '../../derelict/schema';
import { fighterOf } from '../../battle/aftermath';
import type { Fighter } from '../../battle/schema';
import { byId } from '../store/catalogue';
import { findMember, sheetOf } from '../crew';
import { beginBoarding } from './boarding';
import { derelicts } from './games';
import { bringTeamBack } from './homecoming';
import { endVoyage } from '../ending';
import { EDGES } from './enemies';
import { MOST } from '../limits';
import { nextPlace, nextStream, note } from '../map/place';
import { noSuchMember } from '../store/refit';
import {
  type CommandOf,
  type Ruling,
  type SceneOf,
  type Threat,
  type Voyage,
  type VoyageContext,
  type VoyageSetup,
} from '../schema';
import { barsOf } from '../ship';
import { applyEffects, settled } from '../events/effects/table';

export const ROOMS_PER_FLEET_JUMP = 6;
const ROOMS = { least: 6, most: 10 };
/** A derelict's scrap is counted for a game with no ship to spend it on. */
const SCRAP_KEPT_PERCENT = 50;

export function offerMission(voyage: Voyage, threat: Exclude<Threat, { kind: 'ship' }>, random: Random): void {
  const { kind: mission, name, edge, prize } = threat;
  const foes = threat.kind === 'boarding' && threat.foes;
  const depth = Math.max(1, voyage.sector + EDGES[edge]);
  const rooms = mission === 'boarding' ? 1 : random.between(ROOMS.least, ROOMS.most) + 2 * EDGES[edge];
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
    const party = ids
      .flatMap((id) => findMember(voyage, id) ?? [])
      .map((member) => fighterOf(sheetOf(member), byId(context.setup.species, member.species)));
    const encounter = scene.mission === 'boarding' ? 'tactics' : 'derelict';
    context.emit({ kind: 'encounter_started', encounter, name: scene.name });
    const begun = (encounter === 'tactics' ? beginBoarding : beginDerelict)(voyage, scene, party, context);
    voyage.scene = { ...begun, ...(scene.prize && { prize: scene.prize }) };
  };
}

function beginDerelict(
  voyage: Voyage,
  { name, depth, rooms }: SceneOf<'muster'>,
  party: Fighter[],
  context: VoyageContext,
): SceneOf<'derelict'> {
  const { monsters, items, roomKinds } = context.setup;
  const drawn = drawnSetup(
    { rooms, depth, scaling: 'depth', monsters, kinds: roomKinds },
    party,
    items,
    nextStream(voyage, context),
    helpFrom(voyage),
  );
  const setup = { ...drawn, maze: { ...drawn.maze, name } };
  return { kind: 'derelict', game: derelicts.start(nextPlace(voyage), setup, context) };
}

function helpFrom({ ship }: Voyage): ShipHelp {
  return {
    sensors: barsOf(ship, 'sensors'),
    teleporter: barsOf(ship, 'teleporter') > 0,
    hacking: barsOf(ship, 'hacking') > 0,
    drone: barsOf(ship, 'drones') > 0,
    cloneBay: barsOf(ship, 'clone_bay') > 0,
  };
}

export function scrapKeptOf(found: number, { difficulty }: VoyageSetup): number {
  return Math.round((found * SCRAP_KEPT_PERCENT * difficulty.payPercent) / 10_000);
}

export function settleDerelict(
  voyage: Voyage,
  scene: SceneOf<'derelict'>,
  outcome: Outcome,
  context: VoyageContext,
): void {
  const { setup } = context;
  const { name: title } = scene.game.state;
  const { party, nearDeath, stash, scrap, timeSpent } = haulOf(scene.game.state, scene.game.setup);
  const lines = bringTeamBack(voyage, party, nearDeath, title, context);
  if (voyage.crew.length === 0) return endVoyage(voyage, 'crew_lost', context);
  lines.push(...applyEffects(voyage, [{ fleet: Math.floor(timeSpent / ROOMS_PER_FLEET_JUMP) }], context));
  if (outcome === 'defeat') {
    voyage.scene = {
      kind: 'report',
      title,
      text: 'You hold the airlock open for as long as you dare.',
      lines,
      next: null,
    };
    return;
  }
  const isWon = outcome === 'victory';
  voyage.record.vaults += Number(isWon);
  note(voyage, `${isWon ? 'Opened the vault of' : 'Turned back in'} ${title}.`);
  const prize = isWon ? scene.prize : undefined;
  const kept = scrapKeptOf(scrap, setup);
  if (kept < scrap)
    lines.push({ about: 'scrap', text: `Of ${scrap} scrap, ${kept} is fit for a ship.`, isLoss: false });
  const spoils = [
    { scrap: kept },
    ...stash.map(({ id }) => ({ item: id })),
    ...settled(voyage, prize?.effects ?? {}, setup, nextStream(voyage, context)),
  ];
  const text =
    prize?.text ??
    `The team comes back ${isWon ? 'from the vault' : 'without reaching the vault'}, and empties its pockets.`;
  voyage.scene = { kind: 'reward', title, text, lines, next: null, spoils };
}
