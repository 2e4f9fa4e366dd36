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
import winterQuarters from './base/sectors/winter_quarters/events.json';
import pilgrimStair from './base/sectors/pilgrim_stair/events.json';
import theCordon from './base/sectors/the_cordon/events.json';
import whaleRoad from './base/sectors/whale_road/events.json';
import theErrata from './base/sectors/the_errata/events.json';
import traders from './base/events/traders.json';
import shipmates from './base/events/shipmates.json';
import theDark from './base/events/the-dark.json';
import wildlife from './base/events/wildlife.json';
import theWar from './base/events/the-war.json';
import ownCompanyStoryline from './base/storylines/own-company.json';
import theBellStoryline from './base/storylines/the-bell.json';
import heldBreathStoryline from './base/storylines/held-breath.json';
import theObjectorStoryline from './base/storylines/the-objector.json';
import theErrataStoryline from './base/storylines/the-errata.json';
import tarnsDaughterStoryline from './base/storylines/tarns-daughter.json';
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
  winterQuarters,
  pilgrimStair,
  theCordon,
  whaleRoad,
  theErrata,
  traders,
  shipmates,
  theDark,
  wildlife,
  theWar,
  ownCompanyStoryline,
  theBellStoryline,
  heldBreathStoryline,
  theObjectorStoryline,
  theErrataStoryline,
  tarnsDaughterStoryline,
];

export const eventsWith = contentList(writtenEventSchema, FILES.flat(), (lists) => lists.events);

/** With no packs. */
export const EVENTS = eventsWith([]);
