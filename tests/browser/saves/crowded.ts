import { resolveShip } from '../../../src/content/resolve/ship';
import { SHIP_CONTENT } from '../../../src/content/ship-content';
import { loadGame } from '../../../src/games/scenarios';
import { startRun } from '../../../src/kernel/run';
import { shipDesignSchema } from '../../../src/sims/ship/schema';
import { postsFor } from '../../../src/sims/ship/state/refit';
import { SYSTEM_IDS, SYSTEMS } from '../../../src/sims/ship/systems/list';
import { MOST } from '../../../src/sims/voyage/limits';

const { ships, weapons, drones, species, augments } = SHIP_CONTENT;
const NAMES = ['Sadar', 'Elena', 'Ranil', 'Bartholomew', 'Oolu', 'Tamsin', 'Kesh', 'Marguerite'];
const plan = [
  '     +                ',
  ' N N+T T+W W+A A+I I  ',
  ' +       +            ',
  ' E E+B B+S S+L L+R+P P',
  ' +       +            ',
  ' O O+C C+H H+D D      ',
];
const posts = postsFor({ plan, holds: {} }, NAMES.length);

/** All that a ship can have at once, each at its largest. */
const design = shipDesignSchema.parse({
  id: 'everything',
  name: 'Everything',
  description: '',
  hull: 30,
  reactor: 25,
  missiles: 9,
  plan,
  look: ships[0].look,
  systems: SYSTEM_IDS.filter((id) => id !== 'medbay').map((id) => ({
    id,
    bars: SYSTEMS[id].mostBars,
    power: SYSTEMS[id].needsPower ? ({ weapons: 6, shields: 4, drones: 3 }[id] ?? 1) : 0,
  })),
  weapons: ['laser', 'missile', 'beam', 'ion'].map((kind) => weapons.find((weapon) => weapon.class === kind).id),
  drones: drones.slice(0, 3).map(({ id }) => id),
  crew: NAMES.map((name, index) => ({ name, species: species[index % species.length].id, room: posts[index] })),
});

const game = await loadGame({ scenario: 'skirmish', options: { enemy: 'life_sentence' } });
const setup = {
  ...game.setup,
  player: { ...resolveShip(design, SHIP_CONTENT, 'player'), augments: augments.slice(0, MOST.augments) },
};

export const CROWDED_FIGHT = startRun({ ...game, setup }, 'a');
