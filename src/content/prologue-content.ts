import * as z from 'zod/mini';
import { abilitySchema } from '../sims/crew/schema';
import { cueSchema } from '../sims/script/dialogue';
import { NO_HAZARD, rulesSchema, type ShipSetup, type Species } from '../sims/ship/schema';
import { battleFileSchema } from '../sims/battle/schema';
import { prologueContentSchema } from '../sims/prologue/schema';
import { STARTING_STORES } from '../sims/voyage/limits';
import dialogue from './base/prologue/dialogue.json';
import onmaa from './base/prologue/onmaa.json';
import { lookUp } from './lookup';
import { resolveBattle } from './resolve/battle';
import { resolveEnemy } from './resolve/enemy';
import { resolveShip } from './resolve/ship';
import { SHIP_CONTENT } from './ship-content';

/** Nobody starts at the helm, and nothing but the air has power: each is a lesson. */
const CREW = [
  { id: 'sadar_rakon', name: 'Sadar', room: 'mess' },
  { id: 'agamemnon', name: 'Agamemnon', room: 'weapons' },
  { id: 'john_ranil', name: 'Ranil', room: 'engines' },
  { id: 'elena_fyar', name: 'Elena', room: 'shields' },
  { id: 'old_marek', name: 'Marek', room: 'medbay' },
];
/** Sturdy enough to outlast the lessons, and too slow a shot to punish reading them. */
const PICKET = { name: "Tarn's Picket", hull: 16, gunCharge: 24 };

/** A first fight has enough to teach. */
function withoutAbility(species: Species): Species {
  const { ability: _ability, ...rest } = species;
  return rest;
}

function firstFlight(): ShipSetup {
  const design = lookUp(SHIP_CONTENT.ships, 'wayfarer', 'ship', []);
  const systems = design.systems.map((system) => ({ ...system, power: Number(system.id === 'oxygen') }));
  const player = resolveShip(
    { ...design, systems, weapons: ['burst_laser', 'dart_missile'], crew: [] },
    SHIP_CONTENT,
    'player',
  );
  const species = withoutAbility(lookUp(SHIP_CONTENT.species, 'human', 'species', []));
  const { spec: scout } = resolveEnemy(
    { ...lookUp(SHIP_CONTENT.enemies, 'toll_keeper', 'enemy', []), weapons: ['pea_shooter'] },
    SHIP_CONTENT,
  );
  return {
    rules: rulesSchema.parse({ presets: false, jumpDrive: false }),
    player: { ...player, missiles: STARTING_STORES.missiles, crew: CREW.map((member) => ({ ...member, species })) },
    enemy: {
      ...scout,
      name: PICKET.name,
      hull: PICKET.hull,
      crew: scout.crew.map((member) => ({ ...member, species: withoutAbility(member.species) })),
      look: { ...scout.look, trim: 'armour' },
      weapons: scout.weapons.map((gun) => ({ ...gun, charge: PICKET.gunCharge })),
    },
    captain: 'brawler',
    lastMoves: false,
    hazard: lookUp(SHIP_CONTENT.hazards, NO_HAZARD, 'hazard', []),
  };
}

const abilities = z.array(abilitySchema).parse(onmaa.abilities);

export const PROLOGUE = {
  ...prologueContentSchema.parse(onmaa.story),
  lineup: resolveBattle(battleFileSchema.parse(onmaa.battle), { abilities, items: [], monsters: [] }),
  flight: firstFlight(),
  cues: z.array(cueSchema).parse(dialogue),
};
