import type { Outcome } from '../../kernel/contract';
import { describeDialogue, type DialogueSummary } from '../script/dialogue';
import type { FightSummary } from '../ship/view/summary';
import type { ReportedBattle } from '../battle/summary';
import { type Outfit, withSupport } from '../voyage/prologue';
import { battles, flights } from './phases';
import type { Hero, Phase, Prologue, PrologueSetup, Province, PrologueContent } from './schema';
import { withoutCaptives } from './battle-cues';
import { withPowerHint } from './flight-school';

/** While there is a battle, its own summary is laid over this one, so `round` and `units` are where they always are. */
export interface PrologueSummary extends Partial<ReportedBattle> {
  phase: Phase;
  province: Province;
  /** What the ship would leave with at the present support, on its first flight and on the voyage. */
  outfit: Outfit;
  /** A battalion that cannot be seen has no size. */
  heroes: (Omit<Hero, 'battalionSize'> & { battalionSize: number | null })[];
  factions: PrologueContent['factions'];
  notices: PrologueContent['notices'];
  projects: (PrologueContent['projects'][number] & { funded: boolean })[];
  dialogue: DialogueSummary;
  /** Rises with each reset. */
  attempts: number;
  /** Null on the map before the battle, and after it. */
  battle: ReportedBattle | null;
  flight: FightSummary | null;
  /** How the battle or the flight has ended, if it has. */
  result: Outcome | null;
}

export function summary(prologue: Prologue, setup: PrologueSetup): PrologueSummary {
  const { phase, province, attempts } = prologue;
  const battle = prologue.battle && battles.summary(prologue.battle);
  const flight = prologue.flight && flights.summary(prologue.flight);
  const heroes = prologue.heroes.map((hero) => {
    const unit = battle?.units.find(({ id }) => id === hero.id);
    return unit
      ? { ...hero, battalionSize: unit.health, status: unit.status === 'captured' ? unit.status : hero.status }
      : { ...hero };
  });
  const { hull, missiles } = withSupport(setup.flight.player, province.support);
  const hasVanished = (id: string) => heroes.some((hero) => hero.id === id && hero.status === 'vanished');
  return {
    ...battle,
    phase,
    province: { ...province },
    outfit: { hull, missiles },
    heroes,
    factions: setup.factions.map((faction) => ({
      ...faction,
      leaders: faction.leaders.filter((id) => !hasVanished(id)),
    })),
    notices: setup.notices.filter(({ id }) => prologue.notices.includes(id)),
    projects: setup.projects.map((project) => ({ ...project, funded: prologue.funded.includes(project.id) })),
    dialogue: dialogueNow(prologue, flight, setup),
    attempts,
    battle,
    flight,
    result: (prologue.battle ?? prologue.flight)?.state.outcome ?? null,
  };
}

function dialogueNow(
  { dialogue, battle }: Prologue,
  flight: FightSummary | null,
  setup: PrologueSetup,
): DialogueSummary {
  const { current, history } = describeDialogue(dialogue, setup.cues);
  if (battle) return withoutCaptives({ current, history }, battle.state);
  return { current: current && flight ? withPowerHint(current, flight.player) : current, history };
}
