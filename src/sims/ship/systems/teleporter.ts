import { stepsIn } from '../../../kernel/contract';
import { itemAt } from '../../../kernel/lists';
import type { Combatant, Ruling } from '../state/combatant';
import { crewOf, roomOf, boardersOf } from '../crew/members';
import { findRoom, noSuchRoom } from '../state/deck';
import { isCloaked } from './cloak';
import { react } from '../modifiers/run-reactions';
import { readySystem, TELEPORTER_RECHARGE_SECONDS } from '../combat/recharge';
import { type CommandOf, type ShipContext, command, type ShipCommand, type Side } from '../schema';
import { materialise } from '../crew/walking';
import { idSchema } from '../../../kernel/fields';
import { awayParty, isReady, openTargets, systemOf } from '../ai/reading';
import type { Style } from '../ai/styles';
import type { FightView } from '../view/summary';
import { ALL, defineSystem, oneOrTwoBars } from './define';
import { isGathered, planCapture } from '../ai/boarding';
import { wantsPrize } from '../ai/boarding-party';

/** It takes this long to find the other ship when a fight begins. */
export const FIRST_LOCK_SECONDS = 10;
/** A boarding party is two, and leaves two at home for the helm and the guns. */
const PARTY = 2;
const HOME_GUARD = 2;
/** Shares of their health. */
const FIT_TO_BOARD = 0.7;
const RECALL_BELOW = 0.4;
const LEAVE_BEFORE_BLAST_STEPS = stepsIn(10);

const COMMANDS = [command('teleport', { room: idSchema }), command('recall_boarders', {})] as const;

declare module '../schema/added' {
  interface SystemCommands {
    teleporter: typeof COMMANDS;
  }
  interface SystemEvents {
    /** `side` is the ship that they land on, or leave. */
    teleporter:
      | { kind: 'boarded'; side: Side; room: string; crew: string[] }
      | { kind: 'boarders_recalled'; side: Side; crew: string[] };
  }
}

export const teleporter = defineSystem({
  id: 'teleporter',
  orders: {
    commands: COMMANDS,
    rule: orderTeleporter,
    choices: ({ foe }) => [
      ...foe.deck.rooms.map(({ id }): ShipCommand => ({ kind: 'teleport', room: id })),
      { kind: 'recall_boarders' },
    ],
    plan: (view, style) => (style.takesShips && 'teleporter' in view.own.power ? planCapture : planRaid)(view, style),
  },
  run: {},
  recharge: { firstSeconds: FIRST_LOCK_SECONDS, effectSeconds: null },
  modifiers: [],
  sale: { price: 65, bars: 1 },
  barPriceStep: 14,
  roomTiles: 4,
  posts: { 25: (crewSize) => (crewSize >= PARTY + HOME_GUARD ? PARTY : 0) },
  repairUrgency: 0,
  vitalBars: 0,
  presets: { attack: { 60: 1 }, brace: {}, run: {}, spare: {} },
  stances: {
    first: { 27: barsToCapture },
    attack: { 20: 1 },
    steady: { 30: 1 },
    brace: { 60: 1 },
    run: {},
    spare: { 80: ALL },
  },
  guess: { bars: oneOrTwoBars },
});

function orderTeleporter(combatant: Combatant, command: CommandOf<'teleport' | 'recall_boarders'>): Ruling {
  const system = readySystem(combatant, 'teleporter');
  if (typeof system === 'string') return system;
  if (isCloaked(combatant.foe)) return 'The teleporter cannot find a cloaked ship.';
  const ruling = command.kind === 'teleport' ? orderBoarding(combatant, command.room) : orderRecall(combatant);
  if (typeof ruling === 'string') return ruling;
  return (context) => {
    system.rechargeSteps = stepsIn(itemAt(TELEPORTER_RECHARGE_SECONDS, system.power));
    ruling(context);
  };
}

export function bringHome(combatant: Combatant, { emit }: ShipContext): void {
  const boarders = boardersOf(combatant);
  if (boarders.length === 0) return;
  const pad = findRoom(combatant.deck, 'teleporter') ?? itemAt(combatant.deck.rooms, 0);
  for (const member of boarders) materialise(combatant, member, pad);
  emit({ kind: 'boarders_recalled', side: combatant.foe.side, crew: boarders.map(({ id }) => id) });
}

function orderBoarding(combatant: Combatant, roomId: string): Ruling {
  const { foe } = combatant;
  const room = findRoom(foe.deck, roomId);
  if (!room) return noSuchRoom(foe, roomId);
  const party = crewOf(combatant).filter(
    (member) =>
      member.aboard === combatant.side &&
      member.route.length === 0 &&
      roomOf(combatant, member).plan.system === 'teleporter',
  );
  if (party.length === 0) return 'Nobody is standing in the Teleporter.';
  return (context) => {
    for (const member of party) materialise(foe, member, room);
    context.emit({ kind: 'boarded', side: foe.side, room: room.id, crew: party.map(({ id }) => id) });
    react(combatant, (moment) => moment === 'board', context);
  };
}

function orderRecall(combatant: Combatant): Ruling {
  return boardersOf(combatant).length > 0
    ? (context) => bringHome(combatant, context)
    : 'Nobody is aboard the other ship.';
}

/** The boarding party is whoever has the Teleporter as their station. */
function planRaid(view: FightView, style: Style): ShipCommand[] {
  const { own, foe } = view;
  if (!systemOf(own, 'teleporter')) return [];
  const away = awayParty(view);
  const [target] = openTargets(view, style.targets);
  const isAboutToBlow =
    own.side === 'player' &&
    view.threats.some(
      ({ spec, status, stepsLeft }) => spec.do.overload && status !== 'stopped' && stepsLeft < LEAVE_BEFORE_BLAST_STEPS,
    );
  const isTooLate = style.isLeaving || isAboutToBlow || view.stepsToFlee !== null || foe.hull <= own.volley.damage * 2;
  const canTeleport = isReady(own, 'teleporter') && !foe.cloaked;

  if (away.length > 0) {
    const isHurt = away.some(({ health, maxHealth }) => health < maxHealth * RECALL_BELOW);
    if (canTeleport && (isHurt || isTooLate)) return [{ kind: 'recall_boarders' }];
    // One at a time, so that the second is never sent to a room that the first has filled.
    const idler = away.find(({ task }) => task === 'idle');
    const room = openTargets(view, style.targets).find((id) => !away.some(({ destination }) => destination === id));
    return idler && room ? [{ kind: 'move_crew', crew: idler.id, room }] : [];
  }
  const party = own.crew.filter(({ station }) => station === 'teleporter');
  const isFit = party.every(
    ({ room, route, health, maxHealth }) =>
      room === 'teleporter' && route.length === 0 && health >= maxHealth * FIT_TO_BOARD,
  );
  const leavesSomeone = party.length > 0 && party.length < own.crew.length;
  return canTeleport && target && isFit && leavesSomeone && !isTooLate ? [{ kind: 'teleport', room: target }] : [];
}

/** All of them to send a party, and one for as long as it is away. */
function barsToCapture(view: FightView, style: Style): number {
  if (!style.takesShips) return 0;
  if (awayParty(view).length > 0) return 1;
  return wantsPrize(view, style) && isGathered(view) ? ALL : 0;
}
