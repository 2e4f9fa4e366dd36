import { storySchema } from '../sims/voyage/schema';
import adrift from './base/events/adrift.json';
import anywhere from './base/events/anywhere.json';
import captives from './base/events/captives.json';
import emberCoast from './base/events/ember-coast.json';
import glassShoals from './base/events/glass-shoals.json';
import lastLight from './base/events/last-light.json';
import onmaaMarches from './base/events/onmaa-marches.json';
import skarrowCourts from './base/events/skarrow-courts.json';
import theAnvil from './base/events/the-anvil.json';
import theBoneyard from './base/events/the-boneyard.json';
import theHush from './base/events/the-hush.json';
import theWake from './base/events/the-wake.json';
import tollRoads from './base/events/toll-roads.json';
import { shelf } from './packs/shelf';

const BOOKS: unknown[][] = [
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

export const storiesWith = shelf(storySchema, BOOKS.flat(), (lists) => lists.events);

/** With no packs. */
export const STORIES = storiesWith([]);
