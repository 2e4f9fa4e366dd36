import type { Ruling as AnyRuling } from '../../kernel/ruling';
import { nameOrId, quoted } from '../../kernel/words';
import { playCue } from '../script/dialogue';
import { cueBattle } from './battle-cues';
import { cueFlight, PAUSE_LESSON } from './flight-school';
import { hasCaptives, heroesAfterSkipping, heroesAfterVictory } from './heroes';
import { battles, beginAftermath, beginBattle, beginFlight, flights, rebuildIfSettled } from './phases';
import { changeSupport } from './province';
import type { Fate, Hero, Prologue, PrologueCommand, PrologueContext, PrologueSetup } from './schema';

type Ruling = AnyRuling<PrologueContext>;

const SETTLED_AS: Record<Fate, Hero['status']> = { free: 'released', recruit: 'recruited', ransom: 'ransomed' };

export function rulingOn(prologue: Prologue, command: PrologueCommand, setup: PrologueSetup): Ruling {
  const { battle, flight, dialogue } = prologue;
  switch (command.kind) {
    case 'dismiss_dialogue':
      return dialogue.queue.length > 0 ? () => void dialogue.queue.shift() : 'Nobody is speaking.';
    case 'reset_battle':
      if (!battle && !flight) return 'There is no battle to reset.';
      return (context) => (flight ? beginFlight(prologue, context) : beginBattle(prologue, context));
    case 'skip_battle':
      return skip(prologue);
    case 'dismiss_notice':
      if (!prologue.notices.includes(command.notice)) {
        const title = setup.notices.find(({ id }) => id === command.notice)?.title;
        return `There is no notice called ${quoted(title ?? command.notice)}.`;
      }
      return (context) => {
        prologue.notices = prologue.notices.filter((id) => id !== command.notice);
        rebuildIfSettled(prologue, context);
      };
    case 'settle_captive':
      return settle(prologue, command.hero, command.fate);
    case 'fund':
      return fund(prologue, command.project, setup);
    case 'note_pause':
      if (!flight || flight.state.outcome || prologue.lessonsDone.includes(PAUSE_LESSON))
        return 'There is nothing to note.';
      return (context) => {
        prologue.lessonsDone.push(PAUSE_LESSON);
        cueFlight(prologue, flights.summary(flight).player, context);
      };
    case 'begin':
    case 'place':
    case 'order':
    case 'cancel_order':
    case 'move_group':
      if (!battle || battle.state.outcome)
        return command.kind === 'begin' ? moveOn(prologue) : 'No battle is being fought.';
      return (
        battles.refusal(battle, command) ??
        ((context) => {
          battles.apply(battle, command, context);
          if (command.kind === 'begin') cueBattle(prologue, battle.state, context);
        })
      );
    default:
      if (!flight || flight.state.outcome) return 'The ship is not flying.';
      return (
        flights.refusal(flight, command) ??
        ((context) => {
          flights.apply(flight, command, context);
          afterFlying(prologue, flight, context);
        })
      );
  }
}

/** Any end to the flight but the loss of the ship is the end of the prologue. */
export function afterFlying(
  prologue: Prologue,
  flight: NonNullable<Prologue['flight']>,
  context: PrologueContext,
): void {
  const { outcome } = flight.state;
  if (!outcome) return cueFlight(prologue, flights.summary(flight).player, context);
  prologue.dialogue.queue = [];
  if (outcome === 'defeat') return;
  prologue.outcome = 'victory';
  playCue(prologue.dialogue, 'flight_ended', context.emit);
}

function moveOn(prologue: Prologue): Ruling {
  const { phase, battle } = prologue;
  if (phase === 'opening_battle' && !battle) return (context) => beginBattle(prologue, context);
  if (battle?.state.outcome === 'victory')
    return (context) => beginAftermath(prologue, heroesAfterVictory(battle.state.units, context.setup), context);
  if (phase === 'rebuild') return (context) => beginFlight(prologue, context);
  return phase === 'aftermath' ? 'Settle the captives and read the notices first.' : 'Reset the fight, or skip it.';
}

function skip(prologue: Prologue): Ruling {
  if (prologue.flight)
    return () => Object.assign(prologue, { outcome: 'victory', dialogue: { ...prologue.dialogue, queue: [] } });
  if (prologue.phase !== 'opening_battle') return 'There is no battle to skip.';
  if (prologue.battle?.state.outcome === 'victory') return 'The battle is won. There is nothing left to skip.';
  return (context) => {
    beginAftermath(prologue, heroesAfterSkipping(context.setup), context);
    if (context.setup.battleOnly) prologue.outcome = 'victory';
  };
}

function settle(prologue: Prologue, id: string, fate: Fate): Ruling {
  const hero =
    prologue.phase === 'aftermath' && prologue.heroes.find((known) => known.id === id && known.status === 'captured');
  if (!hero) return `You hold no captive called ${nameOrId(prologue.heroes, id)}.`;
  return (context) => {
    const { support, gold } = context.setup.fates[fate];
    hero.status = SETTLED_AS[fate];
    changeSupport(prologue.province, support);
    prologue.province.gold += gold;
    context.emit({ kind: 'captive_settled', hero: id, fate });
    if (!hasCaptives(prologue.heroes)) {
      // The line that asks for these decisions makes no sense once they are made.
      prologue.dialogue.queue = [];
      if (prologue.notices.length > 0) playCue(prologue.dialogue, 'tutorial_news', context.emit);
    }
    rebuildIfSettled(prologue, context);
  };
}

function fund({ phase, province, funded }: Prologue, id: string, { projects }: PrologueSetup): Ruling {
  const project = projects.find((known) => known.id === id);
  if (phase !== 'rebuild') return 'This is no time for building.';
  if (!project) return `There is no project called ${quoted(id)}.`;
  if (funded.includes(id)) return 'That is already paid for.';
  if (project.gold > province.gold) return `That takes ${project.gold} gold, and you have ${province.gold}.`;
  if (project.food > province.food) return `That takes ${project.food} food, and you have ${province.food}.`;
  return ({ emit }) => {
    funded.push(id);
    province.gold -= project.gold;
    province.food -= project.food;
    changeSupport(province, project.support);
    emit({ kind: 'project_funded', project: id, support: province.support });
  };
}
