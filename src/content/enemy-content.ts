import anywhere from './base/ships/enemies.json';
import emberCoast from './base/sectors/ember_coast/enemies.json';
import glassShoals from './base/sectors/glass_shoals/enemies.json';
import lastLight from './base/sectors/last_light/enemies.json';
import onmaaMarches from './base/sectors/onmaa_marches/enemies.json';
import skarrowCourts from './base/sectors/skarrow_courts/enemies.json';
import theAnvil from './base/sectors/the_anvil/enemies.json';
import theBoneyard from './base/sectors/the_boneyard/enemies.json';
import theHush from './base/sectors/the_hush/enemies.json';
import tollRoads from './base/sectors/toll_roads/enemies.json';
import winterQuarters from './base/sectors/winter_quarters/enemies.json';
import pilgrimStair from './base/sectors/pilgrim_stair/enemies.json';
import theCordon from './base/sectors/the_cordon/enemies.json';
import whaleRoad from './base/sectors/whale_road/enemies.json';
import theErrata from './base/sectors/the_errata/enemies.json';
import { enemyEntrySchema } from './enemy-schema';
import { contentList } from './packs/lists';

const FILES: unknown[][] = [
  onmaaMarches,
  glassShoals,
  tollRoads,
  theHush,
  emberCoast,
  theBoneyard,
  skarrowCourts,
  theAnvil,
  lastLight,
  winterQuarters,
  pilgrimStair,
  theCordon,
  whaleRoad,
  theErrata,
  anywhere,
];

export const enemiesWith = contentList(enemyEntrySchema, FILES.flat(), (lists) => lists.enemies);
