// How each phase begins.
import { copyState } from '../../kernel/copy';
import { nesting } from '../../kernel/nested';
import { playCue } from '../script/dialogue';
import { shipSimulation } from '../ship/simulation';
import { battleSimulation } from '../battle/simulation';
import { BATTLE_CUES } from './battle-cues';
import { cueFlight, FLIGHT_CUES } from './flight-school';
import { hasCaptives } from './heroes';
import { flightFor } from './province';
import type { Hero, Phase, Prologue, PrologueContext } from './schema';

export const battles = nesting('tactics', battleSimulation);
export const flights = nesting('ship', shipSimulation);

export function enterPhase(prologue: Prologue, phase: Phase, { emit }: PrologueContext): void {
  Object.assign(prologue, { phase, battle: null });
  prologue.dialogue.queue = [];
  emit({ kind: 'phase_started', phase });
}

export function beginBattle(prologue: Prologue, context: PrologueContext): void {
  const { dialogue } = prologue;
  const isReset = prologue.battle !== null;
  const setup = { lineup: copyState(context.setup.lineup) };
  prologue.attempts += 1;
  prologue.battle = { ...battles.start(`battle/${prologue.attempts}`, setup, context), setup };
  forget(prologue, BATTLE_CUES);
  if (isReset) playCue(dialogue, 'battle_reset', context.emit);
  playCue(dialogue, 'placement_started', context.emit);
}

export function beginAftermath(prologue: Prologue, heroes: Hero[], context: PrologueContext): void {
  Object.assign(prologue, { heroes, notices: context.setup.notices.map(({ id }) => id) });
  enterPhase(prologue, 'aftermath', context);
  playCue(prologue.dialogue, 'tutorial_battle_ended', context.emit);
}

/** The advice to rebuild waits until every captive is settled and every notice is gone. */
export function rebuildIfSettled(prologue: Prologue, context: PrologueContext): void {
  if (prologue.notices.length > 0 || hasCaptives(prologue.heroes)) return;
  enterPhase(prologue, 'rebuild', context);
  playCue(prologue.dialogue, 'tutorial_rebuild_support', context.emit);
}

export function beginFlight(prologue: Prologue, context: PrologueContext): void {
  if (!prologue.flight) enterPhase(prologue, 'first_flight', context);
  prologue.attempts += 1;
  const flight = flights.start(`flight/${prologue.attempts}`, flightFor(prologue, context.setup), context);
  Object.assign(prologue, { flight, lessonsDone: [], lessonSteps: 0 });
  forget(prologue, FLIGHT_CUES);
  cueFlight(prologue, flights.summary(flight).player, context);
}

function forget({ dialogue }: Prologue, cues: string[]): void {
  dialogue.played = dialogue.played.filter((id) => !cues.includes(id));
  dialogue.queue = [];
}
