import type { Voice } from './sounds';

const ATTACK_SECONDS = 0.006;
/** An exponential ramp cannot reach 0. */
const SILENCE = 0.0001;

export interface Synth {
  context: BaseAudioContext;
  output: GainNode;
  noise: AudioBuffer;
}

/** Plays at a time on the context's clock. */
export function playVoice({ context, output, noise }: Synth, voice: Voice, at: number): void {
  const { wave, hertz, seconds, gain, delaySeconds = 0, attackSeconds = ATTACK_SECONDS } = voice;
  const start = at + delaySeconds;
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
    .linearRampToValueAtTime(gain, start + attackSeconds)
    .exponentialRampToValueAtTime(SILENCE, end);
  pitched.connect(envelope).connect(output);
  source.start(start);
  source.stop(end);
}
