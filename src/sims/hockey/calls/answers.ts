// What a coach can say at a call. An answer holds for the rest of the match.
import type { AnswerId, Form, Tactic } from '../schema';

export interface Answer {
  /** `{guest}` is the guest's name. */
  label: string;
  /** What it is good for. */
  note: string;
  tactic?: Tactic;
  /** Added to the ratings of the coached side, of the other, and of the guest alone. */
  ours?: Form;
  theirs?: Form;
  guest?: Form;
  /** Multiplies the chance that the guest is injured. */
  risk?: number;
}

export const ANSWERS: Record<AnswerId, Answer> = {
  carry_on: { label: 'Change nothing', note: 'They know what they are doing.' },

  shoot: { label: 'Shoot for the corners', note: 'Punishes a hurt goalie.', ours: { shooting: 10, passing: -15 } },
  chase: { label: 'Make them skate', note: 'Punishes tired legs.', tactic: 'press' },
  clog: { label: 'Clog the middle', note: 'Punishes a side with one play.', tactic: 'trap' },
  cover: { label: 'Cover for it', note: 'Cancels what the scout saw.', ours: { shooting: -5 } },

  feed_guest: {
    label: 'Give {guest} the puck',
    note: 'Doubles the chance of an injury.',
    guest: { skating: 30, shooting: 30 },
    risk: 2,
  },
  shield_guest: {
    label: 'Keep {guest} out of trouble',
    note: 'Halves the chance of an injury.',
    guest: { skating: -15, checking: -30 },
    risk: 0.5,
  },
  open_up: {
    label: 'Open it up',
    note: 'More goals at both ends. It suits a side that is behind.',
    ours: { goaltending: -30 },
    theirs: { goaltending: -30 },
  },
  slow_down: {
    label: 'Slow it down',
    note: 'Fewer goals at both ends. It suits a lead.',
    ours: { goaltending: 30 },
    theirs: { goaltending: 30 },
  },

  all_forward: {
    label: 'Everyone forward',
    note: 'For when you need a goal.',
    tactic: 'press',
    ours: { skating: 20, shooting: 20, goaltending: -20 },
  },
  shut_the_door: {
    label: 'Shut the door',
    note: 'For when you have enough.',
    tactic: 'trap',
    ours: { goaltending: 20, shooting: -40 },
  },
};
