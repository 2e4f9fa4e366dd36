// What the games take for granted about their content. The base entries and a pack's are held to the same checks.
import { range } from '../../kernel/lists';
import { counted, quoted } from '../../kernel/words';
import { NO_HAZARD, type ShipDesign, type Side } from '../../sims/ship/schema';
import type { MonsterDesign } from '../../sims/battle/schema';
import { SECTORS_IN_A_VOYAGE } from '../../sims/voyage/schema';
import { checkEnemy } from '../checks/enemy';
import { checkEvent } from '../checks/events';
import { checkFlagship } from '../checks/flagship';
import { partyFrom } from '../ground-content';
import { resolveTeam } from '../hockey-content';
import { lookUp } from '../lookup';
import { Problem } from '../reader/problem';
import { resolveBattle } from '../resolve/battle';
import { resolveFighter } from '../resolve/fighter';
import { resolveMaze, resolveParty } from '../resolve/maze';
import { resolveShip } from '../resolve/ship';
import { resolveTrait } from '../resolve/trait';
import { FIXED_SCENARIOS, isBaseId, REPLACEABLE_SCENARIOS } from './everything';
import type { Kind, Lists, PackScenario } from './schema';

export interface Check {
  /** The entry that it is about, if it is about one. The paths of its problems start there. */
  entry?: { kind: Kind; id: string };
  /** Throws a `Problem`. */
  run(content: Lists): unknown;
}

export function checksFor(lists: Lists): Check[] {
  const each = <Entry extends { id: string }>(
    kind: Kind,
    entries: Entry[],
    check: (entry: Entry, content: Lists) => unknown,
  ): Check[] => entries.map((entry) => ({ entry: { kind, id: entry.id }, run: (content) => check(entry, content) }));
  return [
    ...each('ships', lists.ships, checkPlayerShip),
    ...each('enemies', lists.enemies, (design, content) => checkArmed(design, content, 'enemy')),
    ...each('flagships', lists.flagships, (flagship, content) =>
      checkFlagship(flagship, (design) => checkArmed(design, content, 'enemy')),
    ),
    ...each('traits', lists.traits, resolveTrait),
    ...each('enemies', lists.enemies, ({ traits = [] }, content) =>
      traits.map((id, index) => lookUp(content.traits, id, 'trait', ['traits', index])),
    ),
    ...each('enemies', lists.enemies, checkEnemy),
    ...each('events', lists.events, (event, content) => checkEvent(event, content, [])),
    ...each('sectors', lists.sectors, ({ species }, content) =>
      species === undefined ? null : lookUp(content.species, species, 'species', ['species']),
    ),
    ...each('sectors', lists.sectors, ({ hazards }, content) =>
      hazards.map((id, index) => lookUp(content.hazards, id, 'hazard', ['hazards', index])),
    ),
    ...each('hazards', lists.hazards, ({ id, modifiers, reactions }) => {
      if (id === NO_HAZARD && modifiers.length + reactions.length > 0)
        throw new Problem(['id'], `"${id}" is open space, where nothing happens. Choose another id.`);
    }),
    ...each('species', lists.species, ({ stats }) => {
      if (stats.health === 0) throw new Problem(['stats', 'health'], 'must be at least 1.');
    }),
    ...each('monsters', lists.monsters, checkMonster),
    ...each('scenarios', lists.scenarios, checkScenario),
    { run: partyFrom },
    { run: checkRoute },
    { run: checkShallows },
  ];
}

function checkPlayerShip(design: ShipDesign, content: Lists): void {
  checkArmed(design, content, 'player');
  if (design.crew.length === 0) throw new Problem(['crew'], "a player's ship needs a crew. Add at least one.");
  for (const system of ['pilot', 'engines', design.drones.length > 0 ? 'drones' : 'weapons'] as const) {
    if (!design.systems.some(({ id }) => id === system))
      throw new Problem(['systems'], `a player's ship needs the system "${system}". Add it, and draw its room.`);
  }
}

function checkArmed(design: ShipDesign, content: Lists, side: Side): void {
  const spec = resolveShip(design, content, side);
  for (const rack of ['weapons', 'drones'] as const) {
    const bars = design.systems.find(({ id }) => id === rack)?.bars ?? 0;
    spec[rack].forEach(({ id, draw }, slot) => {
      if (draw <= bars) return;
      throw new Problem(
        [rack, slot],
        `${quoted(id)} draws ${draw} power, and the ship's "${rack}" system has ${counted(bars, 'bar')}. Lower the draw, or give the ship more bars.`,
      );
    });
  }
}

function checkMonster(design: MonsterDesign, content: Lists): void {
  if (!design.stats) throw new Problem([], 'needs "stats".');
  resolveFighter(design, content, []);
}

function checkScenario(scenario: PackScenario, content: Lists): unknown {
  const { id, kind } = scenario;
  if (FIXED_SCENARIOS.includes(id)) throw new Problem(['id'], `"${id}" cannot be replaced. Choose another id.`);
  if (isBaseId('scenarios', id) && id !== REPLACEABLE_SCENARIOS[kind])
    throw new Problem(['id'], `"${id}" is another kind of game than ${kind}. Choose another id.`);
  switch (scenario.kind) {
    case 'skirmish':
      lookUp(content.hazards, scenario.hazard, 'hazard', ['hazard']);
      lookUp(content.ships, scenario.ship, 'ship', ['ship']);
      return lookUp(content.enemies, scenario.enemy, 'enemy', ['enemy']);
    case 'tactics':
      return resolveBattle(scenario, content);
    case 'derelict':
      return [resolveParty(scenario, content), resolveMaze(scenario, content)];
    case 'hockey':
      return [resolveTeam(scenario.home, 'home', content.teams), resolveTeam(scenario.away, 'away', content.teams)];
  }
}

function checkRoute({ sectors }: Lists): void {
  const gap = range(SECTORS_IN_A_VOYAGE).find(
    (index) => !sectors.some(({ numbers, flag }) => !flag && numbers.includes(index + 1)),
  );
  if (gap !== undefined)
    throw new Problem([], `no sector is left to be number ${gap + 1} of a voyage. Add ${gap + 1} to one's "numbers".`);
}

function checkShallows({ monsters }: Lists): void {
  if (!monsters.some(({ depth }) => depth === 1))
    throw new Problem([], 'no monster is left to be met at depth 1. Give one "depth": 1.');
}
