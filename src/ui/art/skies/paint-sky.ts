import { Random } from '../../../kernel/random';
import type { HazardLook } from '../../../sims/ship/schema';
import type { Landmark, Sector } from '../../../sims/voyage/schema';
import type { Size } from '../../render/geometry';
import { faded, type Pen, posed, rectangle } from '../../render/pen/shapes';
import { cachedSprite, makeSprite } from '../../render/sprite';
import { paintSpace } from '../space';
import { mixed } from '../scenes/colours';
import { corrections } from './chart';
import { bigTops, buoys, shrines } from './haunts';
import { herd } from './herd';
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
  big_tops: bigTops,
  shrines,
  buoys,
  herd,
  corrections,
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

type SkyOwner = Pick<Sector, 'id' | 'colour' | 'look'>;

/** A sector with no `look` gets a planet and a haze of its own colour. */
export function paintSky(pen: Pen, size: Size, sector: SkyOwner): void {
  const [left, right] = sector.look?.haze ?? [NAVY, mixed(sector.colour, NIGHT, 0.45)];
  paintSpace(pen, size, sector.id, { left, right });
  paintLandmarks(pen, size, landmarksOf(sector), sector);
  // Distance dims it all, so that ships stand out.
  rectangle(pen, { x: 0, y: 0, ...size }, { fill: faded(NIGHT, 0.2) });
}

/** The key of the one sky that is kept. */
let latest = { name: '' };

/** `paintSky` for the whole window. It is too slow for every jump, so the map and the scenes copy one picture. */
export function stampSky(pen: Pen, size: Size, sector: SkyOwner): void {
  const density = pen.getTransform().a;
  const name = JSON.stringify([sector, Math.round(size.width * density), Math.round(size.height * density)]);
  if (name !== latest.name) latest = { name };
  const make = () => makeSprite({ x: 0, y: 0, ...size }, density, (own) => paintSky(own, size, sector));
  pen.drawImage(cachedSprite(latest, make).canvas, 0, 0, size.width, size.height);
}

/** Over a sky, unless that has the like already. */
export function paintHazard(pen: Pen, size: Size, sector: SkyOwner, hazard: HazardLook): void {
  const added = HAZARDS[hazard].filter((landmark) => !landmarksOf(sector).includes(landmark));
  paintLandmarks(pen, size, added, sector);
}

function landmarksOf({ look }: SkyOwner): Landmark[] {
  return look?.landmarks ?? ['planet'];
}

function paintLandmarks(pen: Pen, { width, height }: Size, landmarks: Landmark[], { id, colour }: SkyOwner): void {
  const scale = Math.max(width, height) / SKY.width;
  const corner = { x: (width - SKY.width * scale) / 2, y: height * HORIZON.share - HORIZON.y * scale };
  for (const landmark of landmarks)
    posed(pen, { ...corner, scale }, () => PAINTERS[landmark](pen, colour, Random.fromSeed(`${id} ${landmark}`)));
}
