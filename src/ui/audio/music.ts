import { Random } from '../../kernel/random';
import { clamp } from '../../kernel/vector';
import { useSettings } from '../../store/settings/settings';
import { dangerNow } from './danger';
import { placeMusicNow } from './place-music';
import { beatSeconds, THEME, voicesAt } from './score';
import { playVoice, type Synth } from './voice';

export const LOUDEST = 0.5;
const FADE_SECONDS = 0.05;
const CHANGE_OVER_SECONDS = 0.4;
/** Notes are scheduled on the audio clock this far ahead, so that a slow frame does not break the time. */
const LOOK_AHEAD_SECONDS = 0.6;
const SCHEDULE_MS = 250;
const MOST_CHANGE_PER_BEAT = 0.08;

/** Plays from now on. While it cannot be heard it makes no notes, and keeps no timer. */
export function startMusic({ context, noise }: Synth): void {
  const output = new GainNode(context, { gain: 0 });
  output.connect(context.destination);
  const random = Random.fromSeed(`music ${Date.now()}`);
  let music = THEME;
  let piece = new GainNode(context);
  piece.connect(output);
  let beat = 0;
  let beatAt = 0;
  let danger = 0;
  let timer: ReturnType<typeof setInterval> | undefined;

  /** The last piece's chords would ring on in the wrong key, so it is faded out. */
  function followPlace(): void {
    const wanted = placeMusicNow() ?? THEME;
    if (wanted === music) return;
    piece.gain.setTargetAtTime(0, context.currentTime, CHANGE_OVER_SECONDS);
    [music, piece, beat] = [wanted, new GainNode(context), 0];
    piece.connect(output);
  }

  function scheduleNotes(): void {
    followPlace();
    for (beatAt = Math.max(beatAt, context.currentTime); beatAt < context.currentTime + LOOK_AHEAD_SECONDS; beat++) {
      danger += clamp(dangerNow() - danger, -MOST_CHANGE_PER_BEAT, MOST_CHANGE_PER_BEAT);
      for (const voice of voicesAt(beat, danger, random, music))
        playVoice({ context, output: piece, noise }, voice, beatAt);
      beatAt += beatSeconds(danger, music);
    }
  }

  function followVolume(): void {
    const { muted, musicVolume } = useSettings.getState();
    const volume = muted || document.hidden ? 0 : musicVolume / 100;
    output.gain.setTargetAtTime(volume * LOUDEST, context.currentTime, FADE_SECONDS);
    clearInterval(timer);
    if (volume === 0) return;
    scheduleNotes();
    timer = setInterval(scheduleNotes, SCHEDULE_MS);
  }

  followVolume();
  useSettings.subscribe(followVolume);
  document.addEventListener('visibilitychange', followVolume);
}
