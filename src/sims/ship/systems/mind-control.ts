// Whoever is controlled works for the other ship: see `loyaltyOf`. They still count among their own crew.
import { STEPS_PER_SECOND, stepsIn } from '../../../kernel/contract';
import { idSchema } from '../../../kernel/fields';
import { bestOf, itemAt } from '../../../kernel/lists';
import { quoted } from '../../../kernel/words';
import { isReady } from '../ai/reading';
import { beginEffect, EFFECT_RECHARGE_SECONDS, readySystem, runEffect } from '../combat/recharge';
import { sendTo } from '../crew/walking';
import { command, type CommandOf, type Crew, type OfCrew, type ShipCommand, type ShipContext } from '../schema';
import type { Combatant, Ruling } from '../state/combatant';
import { findRoom, middleOf, tilesApart } from '../state/deck';
import type { CrewSummary, FightView } from '../view/summary';
import { isCloaked } from './cloak';
import { ALL, defineSystem, oneOrTwoBars } from './define';
import { seesMember } from './sensors';

/** By bars. */
export const CONTROL_SECONDS = [0, 14, 20, 28];
export const FIRST_CONTROL_SECONDS = 8;
/** What a captain would most like left unmanned and wrecked, best last. */
const BEST_POSTS = ['engines', 'shields', 'weapons', 'pilot'];

/** It turns one of the other crew, or frees one of your own. */
const COMMANDS = [command('control_mind', { crew: idSchema })] as const;

declare module '../schema/added' {
  interface SystemCommands {
    mind_control: typeof COMMANDS;
  }
  interface SystemEvents {
    /** `side` is the crew that they belong to. */
    mind_control: { kind: 'mind_controlled' | 'mind_freed' } & OfCrew;
  }
}

/** A captain who can see nobody to turn has a better use for the power. */
const ifAnySeen = (bars: number) => (view: FightView) =>
  view.foe.crew?.length || view.own.crew.some(({ controlled }) => controlled) ? bars : 0;

export const mindControl = defineSystem({
  id: 'mind_control',
  orders: {
    commands: COMMANDS,
    rule: orderControl,
    choices: ({ fight }) => fight.crew.map(({ id }) => ({ kind: 'control_mind', crew: id })),
    plan: planControl,
  },
  run: { step: runControl },
  recharge: { firstSeconds: FIRST_CONTROL_SECONDS, effectSeconds: CONTROL_SECONDS },
  modifiers: [],
  sale: { price: 75, bars: 1 },
  barPriceStep: 14,
  roomTiles: 2,
  posts: { 93: 1 },
  repairUrgency: 0,
  vitalBars: 0,
  presets: { attack: { 53: 1 }, brace: {}, run: {}, spare: {} },
  stances: {
    first: {},
    attack: { 33: ifAnySeen(1) },
    steady: { 43: ifAnySeen(1) },
    brace: { 73: ifAnySeen(1) },
    run: {},
    spare: { 63: ifAnySeen(ALL) },
  },
  guess: { bars: oneOrTwoBars, isRunning: ({ player }) => player.crew.some(({ controlled }) => controlled) },
});

function orderControl(combatant: Combatant, { crew: id }: CommandOf<'control_mind'>): Ruling {
  const { fight, foe, side } = combatant;
  const system = readySystem(combatant, 'mind_control');
  if (typeof system === 'string') return system;
  const member = fight.crew.find((other) => other.id === id && seesMember(combatant, other));
  if (!member) return `Nobody in sight is called ${quoted(id)}.`;
  if (member.aboard !== side && isCloaked(foe)) return 'Mind control cannot reach into a cloaked ship.';
  if (member.side === side && !member.isControlled) return `${member.name} is not being controlled.`;
  return (context) => {
    if (member.side === side) {
      system.rechargeSteps = stepsIn(EFFECT_RECHARGE_SECONDS);
      return release(combatant, member, context);
    }
    beginEffect(system, itemAt(CONTROL_SECONDS, system.power));
    member.isControlled = true;
    member.posted = false;
    if (member.route.length === 0) member.task = 'idle';
    context.emit({ kind: 'mind_controlled', side: member.side, crew: id, name: member.name });
  };
}

function runControl(combatant: Combatant, context: ShipContext): void {
  const { systems, fight, foe } = combatant;
  const system = systems.mind_control;
  if (!system?.effect) return;
  const victim = fight.crew.find(({ side, isControlled }) => isControlled && side === foe.side);
  if (!victim) system.effect.steps = 1;
  const isOver = runEffect(system);
  if (victim && isOver) release(foe, victim, context);
  else if (victim?.task === 'idle' && fight.steps % STEPS_PER_SECOND === 0) seekMischief(foe, victim);
}

/** With nothing left to break where they stand, they make for the nearest system that still works. */
function seekMischief(home: Combatant, member: Crew): void {
  if (member.aboard !== home.side) return;
  const here = middleOf(home.deck, member.tile);
  const whole = home.compartments.filter(({ system }) => system && system.broken < system.bars);
  const nearest = bestOf(whole, ({ plan }) => (plan.tiles.includes(member.tile) ? 1 : -tilesApart(here, plan)));
  if (nearest) sendTo(home, member, nearest.plan);
}

function release(home: Combatant, member: Crew, { emit }: ShipContext): void {
  delete member.isControlled;
  if (member.route.length === 0) member.task = 'idle';
  const station = member.aboard === home.side && findRoom(home.deck, member.station);
  if (station) sendTo(home, member, station);
  emit({ kind: 'mind_freed', side: member.side, crew: member.id, name: member.name });
}

/** Frees its own first. Else it turns a boarder, or one who is fighting its boarders, or whoever holds the best post. */
function planControl({ own, foe }: FightView): ShipCommand[] {
  if (!isReady(own, 'mind_control')) return [];
  const isInReach = ({ aboard }: CrewSummary) => aboard === own.side || !foe.cloaked;
  const worthOf = ({ aboard, task, room, health }: CrewSummary) =>
    aboard === own.side || task === 'fighting' ? BEST_POSTS.length + health : BEST_POSTS.indexOf(room);
  const target =
    own.crew.find((member) => member.controlled && isInReach(member)) ??
    bestOf(foe.crew?.filter(isInReach) ?? [], worthOf);
  return target ? [{ kind: 'control_mind', crew: target.id }] : [];
}
