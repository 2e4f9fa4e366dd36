// A battle with an objective, laid out for a team and a depth.
import { copyState } from '../../../kernel/copy';
import { itemAt, range } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { TERRAIN } from '../../crew/schema';
import { newSheet } from '../../crew/sheet';
import { Field } from '../grid/field';
import { ruleOf } from '../objectives/table';
import type { Cell, Fighter, Lineup, Look, Monster, Objective, Side, Unit, VaultObjective } from '../schema';
import { crewEncounter, drawEncounter, numbered, withOwnIds } from './encounters';
import { bringOn, enlist, nearestFreeCell } from './placement';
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

/** The shares of the budget that are there at the start and in each wave, and the rounds to spare in the count. */
const PRESSURE: Record<VaultObjective, { guards: number; wave: number; waves: number[]; spare: number }> = {
  core: { guards: 0.8, wave: 0.3, waves: [2, 4], spare: 2 },
  hold: { guards: 0.7, wave: 0.3, waves: [2, 4], spare: 3 },
  rescue: { guards: 0.7, wave: 0.3, waves: [2, 4], spare: 2 },
  brood: { guards: 0.2, wave: 0.25, waves: [2, 3, 4], spare: 6 },
  escape: { guards: 1, wave: 0.4, waves: [1, 2], spare: 2 },
};
const ROUNDS_TO_HOLD = 4;
const SURVIVORS = ['The purser', 'The cook', 'The stowaway', 'The auditor', 'The third mate'];

export function vaultLineup(vault: Vault, random: Random): Lineup {
  const { name, objective: kind, depth, party, budget = crewEncounter(depth, party.length).budget } = vault;
  const { guards, wave, waves, spare } = PRESSURE[kind];
  const drawn = random.pick(VAULT_PLANS[kind]).split(/\s+/);
  const plan = random.chance(50) ? drawn : drawn.toReversed();
  const map = plan.map((row) => row.replaceAll(/[TewXo]/g, TERRAIN.floor));
  const monsters = vault.monsters.filter(({ size }) => size !== 'large');
  const draw = (share: number) =>
    drawEncounter(monsters, { depth, budget: budget * share, least: 1, most: party.length + 2 }, random);

  const figures = figuresOf(kind, vault, budget, marked(plan, 'o').length, random);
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

/** The units that the objective is about: the survivor, or the mother and then her eggs. */
function figuresOf(kind: VaultObjective, { depth }: Vault, budget: number, eggs: number, random: Random): Fighter[] {
  if (kind === 'rescue') {
    const look: Look = { body: 'human', skin: '#f0dcc0', accent: '#ffffff' };
    const description = 'Has lived on condiments since the lights went out, and would like to go now.';
    const stats = { health: 40 + 4 * depth, attack: 3, speed: 4 };
    return [figure('survivor', random.pick(SURVIVORS), description, look, stats)];
  }
  if (kind !== 'brood') return [];
  const mother = figure(
    'brood_mother',
    'Brood Mother',
    'The vault was warm, dry and quiet. Fears heat.',
    { body: 'mother', skin: '#a86a9c', accent: '#c8f06a' },
    { health: Math.round(60 + 5 * budget), attack: 12 + depth, speed: 2 },
  );
  const egg = figure(
    'egg',
    'Egg',
    'Nearly ready. Easier to deal with now.',
    { body: 'egg', skin: '#c9b7d8', accent: '#c8f06a' },
    { health: 10, attack: 0, speed: 0 },
  );
  return [{ ...mother, size: 'large', fears: ['heat'], holdsGround: true }, ...range(eggs).map(() => copyState(egg))];
}

function figure(
  id: string,
  name: string,
  description: string,
  look: Look,
  stats: { health: number; attack: number; speed: number },
): Fighter {
  const sheet = newSheet(id, name, { ...stats, defense: 0, magic: 0 });
  return { ...sheet, description, size: 'medium', look, prey: 'anyone', loot: [] };
}
