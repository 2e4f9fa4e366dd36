import type { VoyageSetup, WrittenEvent } from '../../../../sims/voyage/schema';
import { byId } from '../../../../sims/voyage/store/catalogue';
import type { SubjectView } from '../../../../sims/voyage/view/scene-summary';
import type { Tone } from '../../../theme/palette';

type Caption = readonly [words: string, tone: Tone];

export const AT_THIS_BEACON: Caption = ['At this beacon', 'dim'];

const EVENTS: Record<WrittenEvent['where'], Caption> = {
  beacon: ['At this beacon', 'ours'],
  distress: ['Distress call', 'warn'],
  quest: ['Quest', 'ion'],
  adrift: ['Adrift', 'warn'],
  hostile: ['Incoming hail', 'harm'],
};

const OTHERS: Record<Exclude<SubjectView['kind'], 'event'>, Caption> = {
  enemy: ['Hostile ship', 'theirs'],
  fleet: ['Caught', 'harm'],
  flagship: ['The flagship', 'harm'],
  beaten: ['Beaten', 'power'],
  wreck: ['The wreck', 'power'],
  store: ['Store', 'warn'],
  station: ['Station', 'ours'],
  derelict: ['Derelict', 'ion'],
  exit: ['The exit', 'power'],
  nothing: AT_THIS_BEACON,
};

/** The few words over a scene's title. */
export function captionOf(subject: SubjectView, { stories }: VoyageSetup): Caption {
  return subject.kind === 'event' ? EVENTS[byId(stories, subject.id).where] : OTHERS[subject.kind];
}
