// Generated fights: every ship, enemy, hazard and system, under orders that are partly sound and partly random.
import { flagshipsWith } from '../../../src/content/flagship-content';
import { SHIP_CONTENT } from '../../../src/content/ship-content';
import { consult, random } from '../../../src/games/bots';
import { loadGame } from '../../../src/games/scenarios';
import { isOutcome } from '../../../src/kernel/contract';
import { send, startRun, statusOf } from '../../../src/kernel/run';
import { STALEMATE_STEPS } from '../../../src/sims/ship/combat/ending';
import { WEAPON_CLASSES } from '../../../src/sims/ship/schema';
import { planWith } from '../../../src/sims/ship/state/refit';
import { ALL_SYSTEMS, DEFINITIONS } from '../../../src/sims/ship/systems/all';
import { ALTERNATIVES } from '../../../src/sims/ship/systems/list';
import { resolveTrait } from '../../../src/content/resolve/trait';
import { withTraits } from '../../../src/sims/ship/traits/give';

const { ships, enemies, hazards, weapons, traits } = SHIP_CONTENT;
const SOLD = ALL_SYSTEMS.filter(({ id, sale }) => sale && !ALTERNATIVES[id]);
const STANDING = ['smoke_reader', 'bellows', 'naked_ambition', 'held_breath', 'lights_left_on'];
const turnOf = (list, number) => list[number % list.length];

export const FIGHTS = Math.max(36, enemies.length);

/** With a system that stores sell, where there is a hold for it, and someone to man it. */
function fitted(spec, { id, sale }) {
  const drawing = planWith(spec, id);
  if (!drawing) return spec;
  const systems = spec.systems.some((system) => system.id === id)
    ? spec.systems
    : [...spec.systems.filter((system) => system.id !== ALTERNATIVES[id]), { id, bars: sale.bars, power: 0 }];
  const crew = spec.crew.map((member, index) =>
    index === 1 || member.room === ALTERNATIVES[id] || member.room.startsWith('hold')
      ? { ...member, room: id }
      : member,
  );
  return { ...spec, ...drawing, systems, crew, reactor: spec.reactor + sale.bars };
}

export async function generatedFight(number) {
  const [ship, enemy, hazard] = [ships, enemies, hazards].map((list) => turnOf(list, number).id);
  const game = await loadGame({ scenario: 'skirmish', options: { ship, enemy, hazard } });
  const setup = { ...game.setup, player: fitted(game.setup.player, turnOf(SOLD, Math.floor(number / ships.length))) };
  // These two have long waits, and need more fights than their turn would give.
  if (isTruce(number)) setup.player = fitted(setup.player, DEFINITIONS.clone_bay);
  else if (number % 3 === 2) setup.player = fitted(setup.player, DEFINITIONS.mind_control);
  // Most fights are seen in full, so that there is something to foretell.
  const bars = { sensors: number % 5 === 1 || number % 36 === 9 ? 1 : 3, weapons: 8 };
  const systems = setup.player.systems.map((system) => ({ ...system, bars: bars[system.id] ?? system.bars }));
  const extra = turnOf(
    weapons.filter((weapon) => weapon.class === turnOf(WEAPON_CLASSES, number)).toReversed(),
    Math.floor(number / WEAPON_CLASSES.length),
  );
  setup.player = { ...setup.player, systems, missiles: 9, weapons: [extra, ...setup.player.weapons.slice(0, 3)] };
  // A reaction would intervene in what is foretold.
  if (extra.class === 'beam' && bars.sensors > 1)
    setup.player.augments = SHIP_CONTENT.augments.filter(({ id }) => STANDING.includes(id));
  if (number % 2 === 0) setup.enemy = withTraits(setup.enemy, [resolveTrait(turnOf(traits, number / 2), SHIP_CONTENT)]);
  if (isTruce(number)) setup.captain = number % 2 ? 'coward' : 'ion_jailer';
  else if (number % 7 === 0)
    setup.script = turnOf(
      flagshipsWith([]).flatMap(({ phases }) => phases),
      number,
    ).script;

  // Left to chance, few fights would last until a coward runs or a captain tires.
  const run = startRun({ ...game, setup }, `foretold-${number}`);
  if (setup.captain === 'coward') run.state.enemy.hull = Math.ceil(setup.enemy.hull / 2);
  // Nor would many see a death.
  const bay = run.state.player.systems.find(({ id }) => id === 'clone_bay');
  if (bay) run.state.fallen = run.state.crew.splice(2, 2).map((member) => ({ ...member, health: 0 }));
  if (bay && number % 2) Object.assign(bay, { power: 0, broken: bay.bars });
  // These have no gun that can fire, and so come to a last move.
  if (number % 6 === 3) for (const weapon of run.state.enemy.weapons) weapon.armed = false;
  if (number % 11 === 2) run.state.lastHarmAt = 400 - STALEMATE_STEPS;
  return run;
}

/** In these the player only braces, which lets an enemy's plan run its course. */
const isTruce = (number) => number % 9 < 2;

/** Gives this step's orders. False once the fight is over. */
export function giveOrders(run, number) {
  if (statusOf(run) === 'waiting') send(run, { kind: 'answer_surrender', accept: false });
  const bot = (view) => {
    if (isTruce(number)) return view.t === 0 ? [{ kind: 'preset', preset: 'brace' }] : [];
    return view.t % 150 === 0 ? random(view) : run.game.veteran(view);
  };
  return !isOutcome(consult(run, bot));
}
