// The figures that content can change. A rule asks for one by its id, and never learns who changed it.
import type * as z from 'zod/mini';
import { numberBetween, wholeBetween } from '../../../kernel/fields';
import { counted } from '../../../kernel/words';

/** Whose figure it is: a ship's in a fight, a crew member's in a fight, or the voyage's between fights. */
export type Scope = 'ship' | 'crew' | 'voyage';

interface Change {
  schema: z.ZodMiniType<number>;
  words: (amount: number) => string;
}

export type Stat = {
  scope: Scope;
  /** The least and the most that all its modifiers together can make of it. */
  limits: readonly [number, number];
} & ({ add: Change; times?: Change } | { add?: Change; times: Change });

const signed = (amount: number) => `${amount < 0 ? '−' : '+'}${Math.abs(amount)}`;
const percentEither = (amount: number, more: string, less: string) =>
  `${Math.abs(amount)}% ${amount < 0 ? less : more}`;

const add = (least: number, most: number, words: Change['words']) => ({
  add: { schema: wholeBetween(least, most), words },
});
const times = (least: number, most: number, words: Change['words']) => ({
  times: { schema: numberBetween(least, most), words },
});

export const STATS = {
  reactor: {
    scope: 'ship',
    limits: [0, 30],
    ...add(-10, 10, (bars) => `Reactor bars ${signed(bars)}.`),
    ...times(0.1, 2, (share) => `Reactor bars ×${share}.`),
  },
  evasion: {
    scope: 'ship',
    limits: [0, 95],
    ...add(-95, 95, (percent) => `Evasion ${signed(percent)}%.`),
    ...times(0, 2, (share) => (share === 0 ? 'Cannot dodge, even when cloaked.' : `Evasion ×${share}.`)),
  },
  sensors: {
    scope: 'ship',
    limits: [0, 3],
    ...add(-3, 3, (levels) => `Sensors ${signed(levels)}.`),
    ...times(0, 1, (share) => (share === 0 ? 'Sensors are blind.' : `Sensors ×${share}.`)),
  },
  precharge: {
    scope: 'ship',
    limits: [0, 100],
    ...add(1, 100, (percent) => `Armed weapons start each fight ${percent}% charged.`),
  },
  weapon_speed: {
    scope: 'ship',
    limits: [-90, Infinity],
    ...add(-90, 100, (percent) => `Each bar of Weapons gives ${percentEither(percent, 'more', 'less')} charge.`),
  },
  artillery_speed: {
    scope: 'ship',
    limits: [-90, Infinity],
    ...add(-90, 100, (percent) => `Artillery loads ${percentEither(percent, 'faster', 'slower')}.`),
  },
  drone_speed: {
    scope: 'ship',
    limits: [-90, Infinity],
    ...add(-90, 100, (percent) => `Drones reload ${percentEither(percent, 'faster', 'slower')}.`),
  },
  shield_speed: {
    scope: 'ship',
    limits: [-90, Infinity],
    ...add(-90, 100, (percent) => `Shield layers return ${percentEither(percent, 'faster', 'slower')}.`),
  },
  gun_armour: {
    scope: 'ship',
    limits: [0, 100],
    ...add(1, 100, (percent) => `${percent}% of hits on Weapons break no bars.`),
  },
  self_repair: {
    scope: 'ship',
    limits: [0, 120],
    ...add(1, 120, (bars) => `Every system mends itself, a bar every ${Math.round(600 / bars) / 10} s.`),
  },
  surrender_hull: {
    scope: 'ship',
    limits: [0, 100],
    ...add(1, 100, (percent) => `Its captain offers to surrender with ${percent}% more of the hull left.`),
    ...times(0, 1, (share) =>
      share === 0
        ? 'Lost hull does not make its captain surrender.'
        : `The hull at which its captain surrenders ×${share}.`,
    ),
  },
  autopilot: { scope: 'ship', limits: [0, 1], ...add(1, 1, () => 'The helm needs nobody at it.') },
  air: {
    scope: 'ship',
    limits: [0, 100],
    ...times(0, 1, (share) => (share === 0 ? 'There is no air aboard.' : `The most air in a room ×${share}.`)),
  },
  fire_suppression: {
    scope: 'ship',
    limits: [0, Infinity],
    ...add(1, 100, (percent) => `Fights every fire aboard at once, each at ${percent}% of the pace of a human.`),
  },
  plating: {
    scope: 'ship',
    limits: [0, 100],
    ...add(1, 100, (percent) => `${percent}% of hits cost no hull. The room still suffers.`),
  },
  missile_saver: {
    scope: 'ship',
    limits: [0, 100],
    ...add(1, 100, (percent) => `${percent}% of missiles and bombs are fired without spending a missile.`),
  },
  beam_pierce_per_fire: {
    scope: 'ship',
    limits: [0, 4],
    ...add(
      1,
      4,
      (layers) =>
        `Beam weapons ignore ${counted(layers, 'shield layer')} for each burning room that Sensors show on the other ship.`,
    ),
  },
  foe_fire_harm: {
    scope: 'ship',
    limits: [0, 10],
    ...times(0.1, 5, (share) => `Fires on the other ship do ${share} times the harm.`),
  },
  remote_healing: {
    scope: 'ship',
    limits: [0, 100],
    ...add(1, 100, (percent) => `A powered Medbay heals the crew in every other room, at ${percent}% of its pace.`),
  },

  repair_speed: { scope: 'crew', limits: [0.1, 10], ...times(0.1, 5, (share) => `Mends ×${share}.`) },
  learning_speed: { scope: 'crew', limits: [0.1, 10], ...times(0.1, 5, (share) => `Learns ×${share}.`) },
  blow_damage: { scope: 'crew', limits: [0.1, 10], ...times(0.1, 5, (share) => `Fights ×${share}.`) },
  sabotage_speed: { scope: 'crew', limits: [0.1, 10], ...times(0.1, 5, (share) => `Sabotages ×${share}.`) },
  fire_damage: {
    scope: 'crew',
    limits: [0, 10],
    ...times(0, 5, (share) => (share === 0 ? 'Fireproof.' : `Burns ×${share}.`)),
  },
  suffocation: {
    scope: 'crew',
    limits: [0, 10],
    ...times(0, 5, (share) => (share === 0 ? 'Needs no air.' : `Suffocates ×${share}.`)),
  },
  manning: { scope: 'crew', limits: [0, 200], ...add(1, 100, (percent) => `Manning +${percent}%.`) },
  regeneration: { scope: 'crew', limits: [0, 20], ...add(1, 10, (health) => `Heals ${health} health a second.`) },
  free_power: {
    scope: 'crew',
    limits: [0, 8],
    ...add(1, 4, (bars) => `Gives the system in their room ${counted(bars, 'bar')} of free power.`),
  },
  room_seal: {
    scope: 'crew',
    limits: [0, 1],
    ...add(
      1,
      1,
      () => 'Seals their room: hits on it cost only hull, it keeps its air, and no fire or enemy passes its doors.',
    ),
  },
  ability_time: { scope: 'crew', limits: [0.1, 5], ...times(0.1, 5, (share) => `Ability lasts ×${share}.`) },
  ability_cooldown: { scope: 'crew', limits: [0.1, 5], ...times(0.1, 5, (share) => `Ability cooldown ×${share}.`) },

  scrap_bonus: {
    scope: 'voyage',
    limits: [-50, Infinity],
    ...add(-50, 100, (percent) => `Wins pay ${percentEither(percent, 'more', 'less')} scrap.`),
  },
  fuel_saver: { scope: 'voyage', limits: [0, 100], ...add(1, 100, (percent) => `${percent}% of jumps spend no fuel.`) },
  long_scan: {
    scope: 'voyage',
    limits: [0, 1],
    ...add(1, 100, () => 'The map shows what waits at each neighbouring beacon.'),
  },
  fleet_decoy: {
    scope: 'voyage',
    limits: [-1, Infinity],
    ...add(
      -1,
      100,
      (jumps) =>
        `The fleet follows you into a sector ${counted(Math.abs(jumps), 'jump')} ${jumps < 0 ? 'sooner' : 'later'}.`,
    ),
  },
  missile_maker: {
    scope: 'voyage',
    limits: [0, 10],
    ...add(1, 10, (missiles) => `Makes ${counted(missiles, 'missile')} after each fight that you win.`),
  },
  hull_patch: {
    scope: 'voyage',
    limits: [0, Infinity],
    ...add(1, 100, (hull) => `Mends ${hull} hull after each fight that you win.`),
  },
  beacon_patch: { scope: 'voyage', limits: [0, 5], ...add(1, 5, (hull) => `Each new beacon mends ${hull} hull.`) },
  toll: {
    scope: 'voyage',
    limits: [0, 20],
    ...add(1, 20, (scrap) => `Each jump takes ${scrap} scrap, if you have it.`),
  },
  map_fog: {
    scope: 'voyage',
    limits: [0, 1],
    ...add(1, 1, () => 'The map marks a beacon only once it is a jump away.'),
  },
  hazard_chance: {
    scope: 'voyage',
    limits: [0, 100],
    ...add(1, 100, (percent) => `${percent}% more of a sector’s beacons lie in its hazards.`),
  },
  gear_chance: {
    scope: 'voyage',
    limits: [0, 100],
    ...add(1, 100, (percent) => `${percent}% more of the ships that you wreck or empty leave gear.`),
  },
  store_stock: {
    scope: 'voyage',
    limits: [1, 5],
    ...add(-2, 2, (wares) => `Stores keep ${Math.abs(wares)} ${wares < 0 ? 'fewer' : 'more'} of each kind of gear.`),
  },
  store_prices: {
    scope: 'voyage',
    limits: [-40, 100],
    ...add(-40, 100, (percent) => `Gear and crew cost ${percentEither(percent, 'more', 'less')} in stores.`),
  },
  store_repairs: {
    scope: 'voyage',
    limits: [0, 99],
    ...times(0.1, 1, (share) => `A store can mend only ${Math.round(share * 100)}% of the hull.`),
  },
  enemy_traits: {
    scope: 'voyage',
    limits: [0, 2],
    ...add(1, 2, (traits) => `Every enemy has at least ${counted(traits, 'trait')}, if it can take them.`),
  },
  joined_phases: {
    scope: 'voyage',
    limits: [0, 1],
    ...add(1, 1, () => 'The flagship’s last two phases run together.'),
  },
} satisfies Record<string, Stat>;

export type StatId = keyof typeof STATS;
export type StatOf<Of extends Scope> = { [Id in StatId]: (typeof STATS)[Id]['scope'] extends Of ? Id : never }[StatId];
