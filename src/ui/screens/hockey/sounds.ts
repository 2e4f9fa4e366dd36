import { useEffect, useRef } from 'react';
import type { MatchEvent } from '../../../sims/hockey/schema';
import { useStore } from '../../../store/game/store';
import type { Voice } from '../../audio/sounds';
import { playVoices } from '../../audio/synth';
import { match } from './connection';

type Sound = readonly Voice[];

/** The synth's voices only die away, so a held note is struck again and again. */
function held(voice: Voice, strikes: number, gapSeconds: number): Voice[] {
  return Array.from({ length: strikes }, (_, strike) => ({ ...voice, delaySeconds: strike * gapSeconds }));
}

function horn(chordHertz: number[]): Voice[] {
  return chordHertz.flatMap((hertz) =>
    held({ wave: 'sawtooth', hertz: [hertz, hertz], seconds: 1.4, gain: 0.05 }, 6, 0.2),
  );
}

const STICK: Sound = [
  { wave: 'noise', hertz: [4200, 1400], seconds: 0.04, gain: 0.16 },
  { wave: 'triangle', hertz: [760, 420], seconds: 0.05, gain: 0.1 },
];
const SHOT: Sound = [
  { wave: 'noise', hertz: [7500, 900], seconds: 0.11, gain: 0.45 },
  { wave: 'triangle', hertz: [520, 160], seconds: 0.08, gain: 0.25 },
];
const PAD: Sound = [
  { wave: 'noise', hertz: [1100, 200], seconds: 0.12, gain: 0.4 },
  { wave: 'sine', hertz: [210, 90], seconds: 0.12, gain: 0.35 },
];
const CHECK: Sound = [
  { wave: 'noise', hertz: [1500, 110], seconds: 0.26, gain: 0.4 },
  { wave: 'sine', hertz: [115, 45], seconds: 0.22, gain: 0.45 },
];
const POST: Sound = [
  { wave: 'sine', hertz: [1320, 1310], seconds: 0.9, gain: 0.22 },
  { wave: 'sine', hertz: [3570, 3540], seconds: 0.45, gain: 0.1 },
  ...held({ wave: 'noise', hertz: [900, 300], seconds: 1.2, gain: 0.12 }, 3, 0.15),
];
const WHISTLE: Sound = held({ wave: 'sine', hertz: [2850, 2700], seconds: 0.14, gain: 0.08 }, 8, 0.035);
const CROWD: Sound = held({ wave: 'noise', hertz: [2000, 800], seconds: 3, gain: 0.14 }, 9, 0.2);
const GOAL: Sound = [...horn([175, 220, 260]), ...CROWD];
const FINAL_HORN: Sound = horn([110, 165]);

/** Each is heard up to this game speed, so that a fast match is not a rattle. */
const BY_KIND: Partial<Record<MatchEvent['kind'], [sound: Sound, topSpeed: number]>> = {
  faceoff: [STICK, 2],
  pass: [STICK, 2],
  poke: [STICK, 1],
  interception: [STICK, 1],
  dump: [STICK, 2],
  check: [CHECK, 2],
  block: [PAD, 2],
  shot: [SHOT, 4],
  save: [PAD, 4],
  covered: [WHISTLE, 4],
  stuck: [WHISTLE, 4],
  offside: [WHISTLE, 4],
  icing: [WHISTLE, 4],
  penalty: [WHISTLE, Infinity],
  post: [POST, 16],
  sudden_death: [FINAL_HORN, Infinity],
  goal: [GOAL, Infinity],
};

export function useMatchSounds(isRacing: boolean): void {
  match.useEvents(({ event }) => {
    const [sound, topSpeed = 0] = BY_KIND[event.kind] ?? [];
    if (sound && (isRacing ? Infinity : useStore.getState().speed) <= topSpeed) playVoices(sound);
  });
}

/** It ends a skipped match too, but not one that was opened already over. */
export function useFinalHorn(isOver: boolean): void {
  const wasOver = useRef(isOver);
  useEffect(() => {
    if (isOver && !wasOver.current) playVoices(FINAL_HORN);
  }, [isOver]);
}
