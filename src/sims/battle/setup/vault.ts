// A battle with an objective, laid out for a team and a depth.
import { itemAt, range } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { TERRAIN } from '../../crew/schema';
import { Field } from '../grid/field';
import { ruleOf } from '../objectives/table';
import type { Cell, Fighter, Lineup, Monster, Objective, Side, Unit, VaultObjective } from '../schema';
import { crewEncounter, drawEncounter, numbered, withOwnIds } from './encounters';
import { bringOn, enlist, nearestFreeCell } from './placement';
import { broodMother, egg, survivor } from './vault-figures';
import { VAULT_PLANS } from './vault-plans';

interface Vault {
  name: string;
  objective: VaultObjective;
  depth: number;
  party: Fighter[];
  monsters: Monster[];
  /** The threat of a plain fight for this party. Left out, it is that for a ship's crew. */
  budget?: number;
}

interface Pressure {
  /** The shares of the budget that are there at the start, and in each wave. */
  guards: number;
  wave: number;
  /** In any one of those groups. It is bodies that block a way, whatever their threat. */
  most: number;
  /** The rounds after which the waves come, or the eggs hatch. */
  waves: number[];
  /** The count is this much longer than it would take with nobody in the way. */
  spare: number;
}

const PRESSURE: Record<VaultObjective, Pressure> = {
  core: { guards: 0.6, wave: 0.3, most: 6, waves: [2, 4], spare: 3 },
  hold: { guards: 0.7, wave: 0.3, most: 6, waves: [2, 4], spare: 3 },
  rescue: { guards: 0.85, wave: 0.35, most: 4, waves: [1, 3], spare: 4 },
  brood: { guards: 0.2, wave: 0.25, most: 4, waves: [2, 3, 4], spare: 6 },
  escape: { guards: 0.5, wave: 0.25, most: 2, waves: [1, 2], spare: 3 },
};
const ROUNDS_TO_HOLD = 4;

export function vaultLineup(vault: Vault, random: Random): Lineup {
  const { name, objective: kind, depth, party, budget = crewEncounter(depth, party.length).budget } = vault;
  const { guards, wave, most, waves, spare } = PRESSURE[kind];
  const drawn = random.pick(VAULT_PLANS[kind]).split(/\s+/);
  const plan = random.chance(50) ? drawn : drawn.toReversed();
  const map = plan.map((row) => row.replaceAll(/[TewXo]/g, TERRAIN.floor));
  const monsters = vault.monsters.filter(({ size }) => size !== 'large');
  const draw = (share: number) => drawEncounter(monsters, { depth, budget: budget * share, least: 1, most }, random);

  const figures = figuresOf(vault, marked(plan, 'o').length, random);
  const groups = [figures, draw(guards), ...waves.map(() => draw(wave))];
  const others = numbered(withOwnIds(groups.flat(), party));
  const [cast = [], present = [], ...late] = groups.map((group, index) =>
    others.splice(0, group.length).map((one) => enlist(one, sideOf(kind, index))),
  );
  const team = party.map((fighter) => enlist(fighter, 'player'));
  const lineup = { name, map, rules: { alwaysHit: false }, units: [...team, ...cast, ...present, ...late.flat()] };

  const field = new Field(lineup);
  place(field, cast, [...marked(plan, 'X'), ...random.shuffled(marked(plan, 'o'))]);
  place(field, team, marked(plan, 'T'));
  place(field, present, random.shuffled(marked(plan, 'e')));
  const ducts = random.shuffled(marked(plan, kind === 'brood' ? 'o' : 'w'));
  const arrivals = late.map((units, index) => {
    for (const unit of units) unit.at = [...itemAt(ducts, index % ducts.length)];
    return { round: itemAt(waves, index), units: units.map(({ id }) => id) };
  });

  const objective = objectiveOf(kind, marked(plan, 'X')[0] ?? [0, 0], cast, arrivals);
  const script = (kind === 'brood' ? [] : arrivals).map(({ round, units }, index): Lineup['script'][number] => ({
    id: `wave_${index + 1}`,
    when: { kind: 'after_round', round },
    then: { kind: 'reinforcements', units },
  }));
  const rounds = ruleOf(objective).leastRounds(objective, field) + spare;
  return { ...lineup, script, objective: { ...objective, rounds } };
}

function sideOf(kind: VaultObjective, group: number): Side {
  return kind === 'rescue' && group === 0 ? 'player' : 'enemy';
}

function marked(plan: string[], mark: string): Cell[] {
  return plan.flatMap((row, y) => Array.from(row).flatMap((own, x): Cell[] => (own === mark ? [[x, y]] : [])));
}

/** Anyone who does not fit comes on when there is room. */
function place(field: Field, units: Unit[], cells: Cell[]): void {
  units.forEach((unit, index) => {
    const cell = nearestFreeCell(field, unit, itemAt(cells, index % cells.length));
    if (cell) bringOn(field, unit, cell);
    else unit.called = true;
  });
}

/** Its count is still to be worked out. */
function objectiveOf(
  kind: VaultObjective,
  at: Cell,
  cast: Unit[],
  waves: { round: number; units: string[] }[],
): Objective {
  const rounds = 1;
  if (kind === 'core') return { kind, rounds, at };
  if (kind === 'hold') return { kind, rounds, at, needs: ROUNDS_TO_HOLD };
  if (kind === 'escape') return { kind, rounds };
  const unit = itemAt(cast, 0).id;
  if (kind === 'rescue') return { kind, rounds, unit };
  const eggs = waves.map(({ round, units }, index) => ({
    unit: itemAt(cast, index + 1).id,
    hatches: round,
    into: units,
  }));
  return { kind, rounds, unit, eggs };
}

/** The survivor, or the mother and then her eggs. */
function figuresOf({ objective, depth, party }: Vault, eggs: number, random: Random): Fighter[] {
  if (objective === 'rescue') return [survivor(depth, party.length, random)];
  return objective === 'brood' ? [broodMother(depth, party.length), ...range(eggs).map(egg)] : [];
}
