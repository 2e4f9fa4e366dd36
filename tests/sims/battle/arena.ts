// Battles drawn in ASCII. A capital is one of the player's units, and a small letter one of the enemy's.
import { CATALOGUE } from '../../../src/content/ground-content';
import { resolveBattle } from '../../../src/content/resolve/battle';
import { battleRulebook } from '../../../src/games/scenarios/battle-rulebook';
import { entriesOf, lengthOf } from '../../../src/kernel/log';
import { startRun, step, summaryOf } from '../../../src/kernel/run';
import { battleFileSchema } from '../../../src/sims/battle/schema';
import { order } from '../playing';

export const BOW = { type: 'ranged', range: 5 };

/** A unit has 100 health, 10 attack and 4 speed unless `designs` says otherwise. Any not on the map give their `at`. */
export function arena(drawing, designs = {}, extras = {}, seed = 'arena') {
  const rows = drawing.trim().split(/\s+/);
  const drawn = rows.flatMap((row, y) => Array.from(row).flatMap((id, x) => (/[a-z]/i.test(id) ? [[id, [x, y]]] : [])));
  const places = new Map(drawn);
  const units = [...new Set([...Object.keys(designs), ...places.keys()])].map((id) => {
    const { attack = 10, defense = 0, speed = 4, magic = 0, full = 100, ...design } = designs[id] ?? {};
    const side = id === id.toUpperCase() ? 'player' : 'enemy';
    return { id, side, at: places.get(id), stats: { health: full, attack, defense, speed, magic }, ...design };
  });
  const file = { map: rows.map((row) => row.replaceAll(/[a-z]/gi, '.')), rules: { alwaysHit: true }, units, ...extras };
  return startRun(
    { ...battleRulebook, setup: { lineup: resolveBattle(battleFileSchema.parse(file), CATALOGUE) } },
    seed,
  );
}

export const unitOf = (run, id) => summaryOf(run).units.find((unit) => unit.id === id);
export const tell = (unit, action, rest = {}) => ({ kind: 'order', unit, action, ...rest });

/** Sets what an enemy will do, as the player cannot. */
export function intend(run, id, action, rest = {}) {
  run.state.units.find((unit) => unit.id === id).plan = { action, ...rest };
  return run;
}

/** Plays a round, and tells it in a line for each event. */
export function round(run, ...orders) {
  const before = lengthOf(order(run, ...orders).events);
  step(run);
  return entriesOf(run.events, before).flatMap(({ event }) => lineFor(event) ?? []);
}

function lineFor({ kind, unit, target, to, ...event }) {
  const marks = ['parting', 'flanked']
    .filter((mark) => event[mark])
    .map((mark) => ` ${mark}`)
    .join('');
  const lines = {
    movement_start: () => null,
    movement_complete: () => `${unit} walks ${event.distance} to ${to}`,
    hit: () => `${unit} hits ${target} for ${event.damage}${marks}`,
    health_potion_used: () => `${unit} drinks ${event.amount} to ${event.health}`,
    ability_used: () => `${unit} uses ${event.ability}`,
    pushed: () => `${unit} is pushed to ${to}`,
    effect_started: () => `${unit} gains ${event.effect.stat ?? event.effect.kind}`,
    effect_ended: () => `${unit} loses ${event.effect.stat ?? event.effect.kind}`,
    effect_damage: () => `${unit} takes ${event.damage} ${event.effect}`,
    thing_used: () => `${unit} ${event.deed} ${event.at}`,
    spaced: () => `${unit} spaces ${target}`,
    script_fired: () => `script ${event.id}`,
    reinforcements_arrived: () => `${event.units} arrive at ${event.at.join(' ')}`,
  };
  return kind in lines ? lines[kind]() : `${unit} ${kind}`;
}
