import { Random } from '../../../kernel/random';
import type { HazardLook } from '../../../sims/ship/schema';
import type { Landmark, Sector } from '../../../sims/voyage/schema';
import type { Size } from '../../render/geometry';
import { faded, type Pen, posed, rectangle } from '../../render/pen/shapes';
import { paintSpace } from '../space';
import { mixed } from '../scenes/colours';
import { type LandmarkPainter, NIGHT, SKY } from './landmark';
import { clouds, lightning, rocks, wisps } from './weather';
import { foundries, hives, hulks, lighthouse, shipyards, tollGates } from './works';
import { eclipse, farmMoons, planet, ringedPlanet, shatteredPlanet, sun } from './worlds';

const PAINTERS: Record<Landmark, LandmarkPainter> = {
  planet,
  ringed_planet: ringedPlanet,
  shattered_planet: shatteredPlanet,
  farm_moons: farmMoons,
  sun,
  eclipse,
  clouds,
  lightning,
  wisps,
  rocks,
  toll_gates: tollGates,
  foundries,
  hulks,
  hives,
  shipyards,
  lighthouse,
};

const HAZARDS: Record<HazardLook, Landmark[]> = {
  none: [],
  asteroid_field: ['rocks'],
  solar_flare: ['sun'],
  nebula: ['clouds'],
  ion_storm: ['lightning'],
};

const NAVY = '#173f73';
/** The height in a sky at which the ships are, and how far down the window that is put. */
const HORIZON = { y: 340, share: 0.39 };

export interface SkyPlace {
  sector: Pick<Sector, 'id' | 'colour' | 'look'>;
  /** Each beacon sees the same things, from a little to one side. */
  beacon: string;
  hazard: HazardLook;
}

/** A sector with no `look` gets a planet and a haze of its own colour. */
export function paintSky(pen: Pen, size: Size, { sector: { id, colour, look }, beacon, hazard }: SkyPlace): void {
  const [left, right] = look?.haze ?? [NAVY, mixed(colour, NIGHT, 0.45)];
  const own = look?.landmarks ?? ['planet'];
  paintSpace(pen, size, id, { left, right });
  const scale = Math.max(size.width / SKY.width, size.height / SKY.width);
  const corner = { x: (size.width - SKY.width * scale) / 2, y: size.height * HORIZON.share - HORIZON.y * scale };
  for (const landmark of [...HAZARDS[hazard].filter((other) => !own.includes(other)), ...own])
    posed(pen, { ...corner, scale }, () => PAINTERS[landmark](pen, colour, Random.fromSeed(`${beacon} ${landmark}`)));
  // Distance dims it all, so that ships stand out.
  rectangle(pen, { x: 0, y: 0, ...size }, { fill: faded(NIGHT, 0.2) });
}
