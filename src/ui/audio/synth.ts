import { changeSettings, useSettings } from '../../store/settings';
import { type SoundName, SOUNDS, type Voice } from './sounds';

const VOLUME = 0.6;
const ATTACK_SECONDS = 0.006;
/** An exponential ramp cannot reach 0. */
const SILENCE = 0.0001;
/** A volley's bolts land within a frame or two, and would add up to one loud click. */
const REPEAT_GAP_SECONDS = 0.06;

interface Synth {
  context: AudioContext;
  output: GainNode;
  noise: AudioBuffer;
}

let synth: Synth | null = null;
const playedAt = new Map<readonly Voice[], number>();

/** Browsers allow sound only after a gesture, so the synth is built on the first one. */
export function startAudio(): void {
  for (const gesture of ['pointerup', 'keydown']) window.addEventListener(gesture, wake, { capture: true });
  useSettings.subscribe(({ muted }) => {
    if (synth) synth.output.gain.value = muted ? 0 : VOLUME;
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
  if (synth?.context.state !== 'running' || useSettings.getState().muted) return;
  const now = synth.context.currentTime;
  if (now - (playedAt.get(voices) ?? -Infinity) < REPEAT_GAP_SECONDS) return;
  playedAt.set(voices, now);
  for (const voice of voices) playVoice(synth, voice);
}

function wake(): void {
  synth ??= buildSynth();
  if (synth.context.state === 'suspended') void synth.context.resume();
}

function buildSynth(): Synth {
  const context = new AudioContext();
  const output = new GainNode(context, { gain: useSettings.getState().muted ? 0 : VOLUME });
  output.connect(new DynamicsCompressorNode(context)).connect(context.destination);
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, output, noise };
}

function playVoice({ context, output, noise }: Synth, { wave, hertz, seconds, gain, delaySeconds = 0 }: Voice): void {
  const start = context.currentTime + delaySeconds;
  const end = start + seconds;
  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
      : new OscillatorNode(context, { type: wave });
  const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(context);
  if (pitched !== source) source.connect(pitched);
  pitched.frequency.setValueAtTime(hertz[0], start).exponentialRampToValueAtTime(hertz[1], end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENCE, end);
  pitched.connect(envelope).connect(output);
  source.start(start);
  source.stop(end);
}
