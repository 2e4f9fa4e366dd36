// Grid battles, and the derelicts that are made of them.
import { bestOf, sumOf } from '../../kernel/lists';
import { capitalised } from '../../kernel/words';
import { ROOM_HAZARDS } from '../../sims/derelict/hazards';
import type { DerelictEvent } from '../../sims/derelict/schema';
import type { DerelictSummary } from '../../sims/derelict/summary';
import type { BattleEvent } from '../../sims/battle/schema';
import type { ReportedBattle } from '../../sims/battle/summary';
import { largestOf, type Entry, type Ledger, type Reviewer, partOf } from './reviewer';

const [LOST, DEALT] = ['Health lost', 'Damage dealt'];
/** Of the health lost. Anything less is not worth a sentence. */
const LEAST_SHARE = 0.2;

/** In rating, where 1 is an even fight. */
const LEAST_SURPRISE = 0.25;

const OPENINGS = {
  flanked: 'Being flanked',
  parting: 'Backing away, into parting blows,',
  charged: 'Standing in the way of charges',
};

interface Known {
  name: string;
  isOurs: boolean;
  health: number;
}

/** Who is who, and what each has left, so that a killing blow counts for no more than it took. */
class Casualties {
  readonly #units = new Map<string, Known>();
  readonly #openings = new Map<string, number>();
  #firstToFall: string | null = null;

  meet(id: string, name: string, isOurs: boolean, health: number): void {
    this.#units.set(id, { name, isOurs, health });
  }

  see({ units }: ReportedBattle): void {
    for (const { id, name, side, health, maxHealth } of units)
      this.meet(id, name, side === 'player', health ?? this.healthOf(id) ?? maxHealth);
  }

  healthOf(id: string): number | undefined {
    return this.#units.get(id)?.health;
  }

  hear(event: BattleEvent): Entry[] {
    if (event.kind === 'effect_damage') return this.wound(event.unit, capitalised(event.effect), event);
    if (event.kind === 'spaced') return this.wound(event.target, 'An airlock', event);
    if (event.kind !== 'hit') {
      const unit = 'health' in event && this.#units.get(event.unit);
      if (unit) unit.health = event.health;
      return [];
    }
    const entries = this.wound(
      event.target,
      sourceOf(this.#units.get(event.unit), this.#units.get(event.target)),
      event,
    );
    const lost = sumOf(entries, ({ harm }) => harm);
    for (const [opening, words] of Object.entries(OPENINGS))
      if (opening in event) this.#openings.set(words, (this.#openings.get(words) ?? 0) + lost);
    return entries;
  }

  wound(id: string, source: string, { damage, health }: { damage: number; health: number }): Entry[] {
    const unit = this.#units.get(id);
    if (!unit) return [];
    const amount = health > 0 ? damage : Math.min(damage, unit.health);
    unit.health = health;
    if (unit.isOurs && health === 0) this.#firstToFall ??= `${unit.name} fell first, to ${source}.`;
    return [{ ledger: unit.isOurs ? LOST : DEALT, source, amount, harm: unit.isOurs ? amount : 0 }];
  }

  explain(ledgers: Ledger[]): string {
    const chief = largestOf(ledgers, LOST);
    if (!chief) return 'Nobody on your side was hurt.';
    const opening = bestOf([...this.#openings], ([, lost]) => lost);
    return [
      `${chief.name} took ${partOf(chief.amount, chief.total)} health your side lost.`,
      opening && opening[1] >= chief.total * LEAST_SHARE && `${opening[0]} cost ${opening[1]}.`,
      this.#firstToFall,
    ]
      .filter(Boolean)
      .join(' ');
  }
}

function sourceOf(attacker: Known | undefined, target: Known | undefined): string {
  if (!attacker) return 'Something unseen';
  if (attacker.isOurs === target?.isOurs) return attacker.isOurs ? 'Friendly fire' : 'Their own side';
  // Namesakes are numbered, and count as one source.
  return attacker.name.replace(/ \d+$/, '');
}

export const battleReviewer: Reviewer<unknown, ReportedBattle, BattleEvent> = {
  unit: 'round',
  stepsPerSample: 1,
  stretch: { name: 'three rounds', steps: 3 },
  ledgers: [LOST, DEALT],
  clock: ({ round }) => round,
  watch() {
    const casualties = new Casualties();
    const bothSides = (valueOf: (unit: ReportedBattle['units'][number]) => number) =>
      (['player', 'enemy'] as const).map((side) => ({
        name: side === 'player' ? 'Yours' : 'Theirs',
        tone: side === 'player' ? ('ours' as const) : ('theirs' as const),
        read: ({ units }: ReportedBattle) =>
          sumOf(units, (unit) => (unit.side === side && unit.status !== 'pending' ? valueOf(unit) : 0)),
      }));
    return {
      graphs: [
        { title: 'Health', lines: bothSides(({ id }) => casualties.healthOf(id) ?? 0) },
        { title: 'On the field', inLanes: true, lines: bothSides(({ status }) => Number(status === 'active')) },
      ],
      see: (summary) => casualties.see(summary),
      hear: (event) => casualties.hear(event),
      explain: (ledgers) => casualties.explain(ledgers),
    };
  },
};

export const derelictReviewer: Reviewer<unknown, DerelictSummary, DerelictEvent> = {
  unit: 'turn',
  stepsPerSample: 1,
  stretch: { name: 'six turns', steps: 6 },
  ledgers: [LOST, DEALT],
  watch(_, last) {
    const casualties = new Casualties();
    return {
      graphs: [
        {
          title: 'Health',
          lines: [
            { name: 'The team', tone: 'ours', read: ({ party }) => sumOf(party, ({ health }) => health) },
            {
              name: 'What it fought',
              tone: 'theirs',
              read: ({ fight }) => sumOf(fight?.units ?? [], ({ side, health }) => (side === 'enemy' ? health : 0)),
            },
          ],
        },
        { title: 'Haul', inLanes: true, lines: [{ name: 'Worth', tone: 'warn', read: ({ haulWorth }) => haulWorth }] },
      ],
      see({ party, fight }) {
        if (fight) casualties.see(fight);
        for (const { id, name, health } of party) casualties.meet(id, name, true, health);
      },
      hear(event) {
        if (event.kind === 'hazard_met') return casualties.wound(event.unit, ROOM_HAZARDS[event.hazard].name, event);
        return 'game' in event ? casualties.hear(event) : [];
      },
      explain: (ledgers) => casualties.explain(ledgers) + nastiestSurprise(last),
    };
  },
};

/** The room that was furthest beyond its looks. */
function nastiestSurprise({ fights, rooms }: DerelictSummary): string {
  const fight = bestOf(fights, ({ actual, perceived }) => actual - perceived);
  const room = rooms.find(({ id }) => id === fight?.room);
  if (!fight || !room || fight.actual - fight.perceived < LEAST_SURPRISE) return '';
  return ` ${room.name} was rated ${fight.perceived.toFixed(2)} from the door, and was really ${fight.actual.toFixed(2)}.`;
}
