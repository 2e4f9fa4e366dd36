import { changeSettings, useSettings } from '../../store/settings/settings';
import { type SoundName, SOUNDS, type Voice } from './sounds';
import { playVoice, type Synth } from './voice';

export const VOLUME = 0.6;
/** A volley's bolts land within a frame or two, and would add up to one loud click. */
const REPEAT_GAP_SECONDS = 0.06;

let synth: (Synth & { context: AudioContext }) | null = null;
const playedAt = new Map<readonly Voice[], number>();

export function startAudio(): void {
  window.addEventListener('pointerup', wakeAudio, { capture: true });
  useSettings.subscribe(() => {
    if (synth) synth.output.gain.value = effectsGain();
  });
}

export function toggleMuted(): void {
  changeSettings({ muted: !useSettings.getState().muted });
}

export function playSound(name: SoundName): void {
  playVoices(SOUNDS[name]);
}

/** For a sound that only one screen makes, and that loads with it. */
export function playVoices(voices: readonly Voice[]): void {
  // A suspended context would save sounds up, and play them all at once.
  if (synth?.context.state !== 'running' || effectsGain() === 0) return;
  const now = synth.context.currentTime;
  if (now - (playedAt.get(voices) ?? -Infinity) < REPEAT_GAP_SECONDS) return;
  playedAt.set(voices, now);
  for (const voice of voices) playVoice(synth, voice, now);
}

function effectsGain(): number {
  const { muted, effectsVolume } = useSettings.getState();
  return muted ? 0 : (VOLUME * effectsVolume) / 100;
}

/** Browsers allow sound only after a click or a key, so the synth is built on the first one. */
export function wakeAudio(): void {
  // Safari's Lockdown Mode has no Web Audio.
  if (typeof AudioContext === 'undefined') return;
  if (!synth) {
    const built = buildSynth();
    synth = built;
    // If the music does not load, the game goes on without it.
    import('./music').then(
      ({ startMusic }) => startMusic(built),
      () => undefined,
    );
  }
  // After a call, iOS leaves it `interrupted`. If it will not resume yet, the next gesture tries again.
  if (synth.context.state !== 'running') synth.context.resume().catch(() => undefined);
}

function buildSynth() {
  const context = new AudioContext();
  const output = new GainNode(context, { gain: effectsGain() });
  output.connect(new DynamicsCompressorNode(context)).connect(context.destination);
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, output, noise };
}
