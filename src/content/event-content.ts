import adrift from './base/events/adrift.json';
import anywhere from './base/events/anywhere.json';
import captives from './base/events/captives.json';
import emberCoast from './base/sectors/ember_coast/events.json';
import glassShoals from './base/sectors/glass_shoals/events.json';
import lastLight from './base/sectors/last_light/events.json';
import onmaaMarches from './base/sectors/onmaa_marches/events.json';
import skarrowCourts from './base/sectors/skarrow_courts/events.json';
import theAnvil from './base/sectors/the_anvil/events.json';
import theBoneyard from './base/sectors/the_boneyard/events.json';
import theHush from './base/sectors/the_hush/events.json';
import theWake from './base/events/the-wake.json';
import tollRoads from './base/sectors/toll_roads/events.json';
import { contentList } from './packs/lists';
import { writtenEventSchema } from '../sims/voyage/events/schema';

const FILES: unknown[][] = [
  adrift,
  anywhere,
  captives,
  emberCoast,
  glassShoals,
  lastLight,
  onmaaMarches,
  skarrowCourts,
  theAnvil,
  theBoneyard,
  theHush,
  theWake,
  tollRoads,
];

export const eventsWith = contentList(writtenEventSchema, FILES.flat(), (lists) => lists.events);

/** With no packs. */
export const EVENTS = eventsWith([]);
