import { isOutcome, type Simulation, type Status } from '../../kernel/contract';
import { ruledBy } from '../../kernel/ruling';
import { playCue } from '../script/dialogue';
import { cueBattle } from './battle-cues';
import { afterFlying, rulingOn } from './commands';
import { CHECK_LESSONS_EVERY_STEPS } from './flight-school';
import { heroesAfterSkipping, heroesOf } from './heroes';
import { battles, beginAftermath, beginBattle, beginFlight, enterPhase, flights, rebuildIfSettled } from './phases';
import {
  FATES,
  type Prologue,
  type PrologueCommand,
  type PrologueContext,
  type PrologueEvent,
  type PrologueSetup,
} from './schema';
import { type PrologueSummary, summary } from './summary';

export const prologueSimulation: Simulation<PrologueSetup, Prologue, PrologueCommand, PrologueEvent, PrologueSummary> =
  {
    rulesVersion: 2,
    start,
    step,
    ...ruledBy(rulingOn),
    status,
    choices,
    summary,
    inner: ({ battle, flight }) => (battle ? battles.inner(battle) : flight && flights.inner(flight)),
  };

/** Starting at a later phase applies the fixed result of the battle, with its captives let go. */
function start(context: PrologueContext): Prologue {
  const { setup, emit } = context;
  const prologue: Prologue = {
    phase: setup.phase,
    outcome: null,
    dialogue: { played: [], queue: [] },
    province: { ...setup.province },
    heroes: heroesOf(setup.lineup.units),
    notices: [],
    funded: [],
    attempts: 0,
    battle: null,
    flight: null,
    lessonsDone: [],
    lessonSteps: 0,
  };
  if (setup.phase === 'opening_battle') {
    enterPhase(prologue, 'opening_battle', context);
    if (setup.battleOnly) beginBattle(prologue, context);
    else playCue(prologue.dialogue, 'game_started', emit);
  } else if (setup.phase === 'aftermath') beginAftermath(prologue, heroesAfterSkipping(setup), context);
  else {
    prologue.heroes = heroesAfterSkipping(setup).map((hero) =>
      hero.status === 'captured' ? { ...hero, status: 'released' } : hero,
    );
    (setup.phase === 'rebuild' ? rebuildIfSettled : beginFlight)(prologue, context);
  }
  return prologue;
}

function step(prologue: Prologue, context: PrologueContext): void {
  const { battle, flight } = prologue;
  if (battle) {
    battles.step(battle, context);
    // What was said of the last round is no longer news, and must not hold up what is said of this one.
    prologue.dialogue.queue = [];
    cueBattle(prologue, battle.state, context);
    if (context.setup.battleOnly) prologue.outcome = battle.state.outcome;
    if (prologue.outcome === 'victory') playCue(prologue.dialogue, 'tutorial_battle_ended', context.emit);
  } else if (flight) {
    flights.step(flight, context);
    prologue.lessonSteps += 1;
    if (flight.state.outcome || prologue.lessonSteps % CHECK_LESSONS_EVERY_STEPS === 0)
      afterFlying(prologue, flight, context);
  }
}

function status({ outcome, battle, flight }: Prologue): Status {
  const inner = battle ? battles.status(battle) : flight ? flights.status(flight) : 'waiting';
  return outcome ?? (isOutcome(inner) ? 'waiting' : inner);
}

/** After a defeat the default is to skip, since a reset would not lead on. */
function choices(prologue: Prologue, setup: PrologueSetup): PrologueCommand[] {
  const { battle, flight, heroes, notices } = prologue;
  const inner =
    battle && !battle.state.outcome
      ? battles.choices(battle)
      : flight && !flight.state.outcome
        ? flights.choices(flight)
        : null;
  const own: PrologueCommand[] = [
    { kind: 'begin' },
    ...heroes.flatMap(({ id }) => FATES.map((fate) => ({ kind: 'settle_captive' as const, hero: id, fate }))),
    ...notices.map((notice) => ({ kind: 'dismiss_notice' as const, notice })),
    ...setup.projects.map(({ id }) => ({ kind: 'fund' as const, project: id })),
    { kind: 'skip_battle' },
    { kind: 'reset_battle' },
  ];
  const isAccepted = (command: PrologueCommand) => typeof rulingOn(prologue, command, setup) !== 'string';
  return [...(inner ?? own.filter(isAccepted)), ...[{ kind: 'dismiss_dialogue' } as const].filter(isAccepted)];
}
