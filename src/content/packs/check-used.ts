// What a pack says that no rule would ever read. It does no harm in play, and is surely not what its writer meant.
import { quoted } from '../../kernel/words';
import type { StatusEffect, Item, Power } from '../../sims/crew/schema';
import { measureDepths } from '../../sims/derelict/rooms';
import type {
  AugmentSpec,
  DroneSpec,
  HazardSpec,
  Payload,
  ShipDesign,
  TraitDesign,
  WeaponSpec,
} from '../../sims/ship/schema';
import { needsPower, SYSTEMS } from '../../sims/ship/systems/list';
import { spendsMissile } from '../../sims/ship/combat/charging';
import type { BattleFile, UnitDesign } from '../../sims/battle/schema';
import { checkEnemyUsed } from '../checks/enemy';
import { checkEventUsed, checkSectorUsed } from '../checks/event-use';
import { type Path, Problem } from '../reader/problem';
import { resolveMaze } from '../resolve/maze';
import { eventReach } from '../checks/event-reach';
import type { Kind, Lists, PackScenario } from './schema';

/** Judges the entries of `own`, which are among `content`. Throws a `Problem` whose path starts at the pack. */
export function checkUsed(own: Lists, content: Lists): void {
  const each = <K extends Kind>(kind: K, check: (entry: Lists[K][number], path: Path) => void) =>
    own[kind].forEach((entry, index) => check(entry, [kind, index]));
  const reach = eventReach(content);
  each('ships', checkDesign);
  each('enemies', checkDesign);
  each('enemies', (design, path) => checkEnemyUsed(design, content, path));
  each('flagships', ({ phases }, path) =>
    phases.forEach(({ design }, index) => {
      const at = [...path, 'phases', index, 'design'];
      checkDesign(design, at);
      checkEnemyUsed(design, content, at);
    }),
  );
  each('weapons', checkWeapon);
  each('drones', checkDrone);
  each('augments', checkAugment);
  each('hazards', checkHazard);
  each('traits', checkTrait);
  each('perks', checkPerk);
  each('events', (event, path) => checkEventUsed(event, content, reach, path));
  each('sectors', (sector, path) => checkSectorUsed(sector, content, reach, path));
  each('monsters', checkUnit);
  each('items', checkItem);
  each('abilities', checkPower);
  each('scenarios', (scenario, path) => checkScenario(scenario, content, path));
}

function checkDesign({ plan, holds, systems }: ShipDesign, path: Path): void {
  const drawn = new Set(plan.join('').match(/[a-z]/g));
  const stray = Object.keys(holds).find((key) => !drawn.has(key));
  if (stray !== undefined) {
    const small = stray.trim().toLowerCase();
    const fix = drawn.has(small) ? `Did you mean "${small}"?` : 'Draw it with a small letter, or remove its name.';
    throw new Problem([...path, 'holds', stray], `the plan has no hold ${quoted(stray)}. ${fix}`);
  }
  systems.forEach(({ id, power }, index) => {
    if (power > 0 && !needsPower(id))
      throw new Problem([...path, 'systems', index, 'power'], `${SYSTEMS[id].name} takes no power. Remove it.`);
  });
}

function checkPayload(payload: Payload, path: Path): void {
  const refuse = (field: keyof Payload, why: string) => {
    if (payload[field]) throw new Problem([...path, field], `${why} Remove it.`);
  };
  if (spendsMissile({ class: payload.class })) refuse('pierce', `a ${payload.class} passes every shield as it is.`);
  if (payload.class !== 'ion') refuse('lockSeconds', 'only an ion weapon locks bars.');
  if (payload.firePercent === 0) refuse('clingSeconds', 'does nothing without a "firePercent".');
  if (payload.class !== 'beam') return refuse('strips', 'is only for a beam.');
  refuse('tracking', 'a beam cannot miss as it is.');
  refuse('chain', 'a beam sweeps a line of rooms, and cannot chain.');
}

function checkWeapon(weapon: WeaponSpec, path: Path): void {
  checkPayload(weapon, path);
  if (weapon.makesOwnAmmo && !spendsMissile({ class: weapon.class }))
    throw new Problem([...path, 'makesOwnAmmo'], 'only a missile or a bomb needs ammunition. Remove it.');
  if (weapon.loadsSingly && (weapon.shots === 1 || weapon.class === 'beam' || weapon.windUp))
    throw new Problem([...path, 'loadsSingly'], 'needs several "shots", and cannot go with a beam or a "windUp".');
}

function checkDrone(drone: DroneSpec, path: Path): void {
  if (drone.role === 'attack') checkPayload(drone.payload, [...path, 'payload']);
  if (drone.role === 'defence' && drone.stops.length === 0)
    throw new Problem([...path, 'stops'], 'is empty, so the drone would do nothing. Name a kind of shot.');
}

function checkAugment({ modifiers, reactions, tunings = [] }: AugmentSpec, path: Path): void {
  if (modifiers.length + reactions.length + tunings.length === 0)
    throw new Problem(path, 'does nothing. Give it "modifiers", "reactions" or "tunings".');
}

function checkPerk({ modifiers, stats, resists }: Lists['perks'][number], path: Path): void {
  if (modifiers.length + Object.keys(stats).length + resists.length === 0)
    throw new Problem(path, 'does nothing. Give it "modifiers", "stats" or "resists".');
}

function checkTrait({ modifiers, reactions, threats, fits, prize, shares, home }: TraitDesign, path: Path): void {
  if (shares && home !== 'hold')
    throw new Problem([...path, 'shares'], 'needs a room of its own. Give the trait "home": "hold".');
  if (modifiers.length + reactions.length === 0 && !(threats?.length || fits || prize || shares))
    throw new Problem(path, 'does nothing. Give it "modifiers", "reactions" or "threats".');
}

function checkHazard({ strikes, reactions }: HazardSpec, path: Path): void {
  const answer = reactions.findIndex(({ on }) => on === 'hazard_strike');
  if (strikes && answer < 0)
    throw new Problem([...path, 'strikes'], 'does nothing. Add a reaction with "on": "hazard_strike".');
  if (!strikes && answer >= 0)
    throw new Problem([...path, 'reactions', answer, 'on'], 'can never happen. Give the hazard "strikes".');
}

function checkUnit({ weapon, items = [], abilities = [], effects = [] }: UnitDesign, path: Path): void {
  if (typeof weapon === 'object') checkItem(weapon, [...path, 'weapon']);
  items.forEach((item, index) => typeof item === 'object' && checkItem(item, [...path, 'items', index]));
  abilities.forEach((one, index) => typeof one === 'object' && checkPower(one, [...path, 'abilities', index]));
  effects.forEach((effect, index) => checkEffect(effect, [...path, 'effects', index]));
}

function checkItem(item: Item, path: Path): void {
  if (item.slot === 'consumable') checkPower(item, path);
  if (item.slot === 'weapon' && item.inflicts) checkEffect(item.inflicts, [...path, 'inflicts']);
}

function checkPower({ verbs }: Power, path: Path): void {
  verbs.forEach(
    (verb, index) => verb.verb === 'effect' && checkEffect(verb.effect, [...path, 'verbs', index, 'effect']),
  );
}

function checkEffect({ kind, amount }: StatusEffect, path: Path): void {
  if (kind === 'stat' && amount === 0) throw new Problem(path, 'changes nothing. Give it an "amount".');
  if (kind !== 'stat' && amount !== 0)
    throw new Problem([...path, 'amount'], `${kind} is always as strong, and takes no amount. Remove it.`);
}

function checkScenario(scenario: PackScenario, content: Lists, path: Path): void {
  const checkUnits = (units: UnitDesign[], ...at: Path) =>
    units.forEach((unit, index) => checkUnit(unit, [...path, ...at, index]));
  if (scenario.kind === 'tactics') {
    checkUnits(scenario.units, 'units');
    checkTimings(scenario, path);
  } else if (scenario.kind === 'derelict') {
    checkUnits(scenario.party, 'party');
    scenario.rooms.forEach(({ monsters }, index) => checkUnits(monsters, 'rooms', index, 'monsters'));
    const reached = new Set(measureDepths(resolveMaze(scenario, content).rooms));
    const sealed = scenario.rooms.findIndex((_, index) => !reached.has(index));
    if (sealed >= 0)
      throw new Problem(
        [...path, 'rooms', sealed],
        'cannot be reached from the first room. Add exits that lead to it.',
      );
  }
}

function checkTimings({ rules: { storm }, script, units }: BattleFile, path: Path): void {
  if (storm && storm[0] > storm[1])
    throw new Problem([...path, 'rules', 'storm'], 'ends before it begins. Give its first round, then its last.');
  script.forEach(({ when }, index) => {
    if (when.kind !== 'units_lost') return;
    const most = units.filter(({ side }) => side === when.side).length;
    if (when.count > most)
      throw new Problem(
        [...path, 'script', index, 'when', 'count'],
        `can never happen, since that side has only ${most}.`,
      );
  });
}
