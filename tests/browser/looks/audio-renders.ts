// Runs in the page: plays voices into an offline context at full volume, and measures what comes out.
import { Random } from '../../../src/kernel/random';
import { LOUDEST } from '../../../src/ui/audio/music';
import { beatSeconds, voicesAt } from '../../../src/ui/audio/score';
import { VOLUME } from '../../../src/ui/audio/synth';
import { playVoice } from '../../../src/ui/audio/voice';

const RATE = 16_000;
const MUSIC_SECONDS = 8;

async function render(voices, seconds, gain) {
  const context = new OfflineAudioContext(1, Math.ceil(seconds * RATE), RATE);
  const output = new GainNode(context, { gain });
  output.connect(context.destination);
  const random = Random.fromSeed('noise');
  const noise = context.createBuffer(1, RATE, RATE);
  noise.copyToChannel(
    Float32Array.from({ length: RATE }, () => random.next() * 2 - 1),
    0,
  );
  for (const voice of voices) playVoice({ context, output, noise }, voice, 0);
  return (await context.startRendering()).getChannelData(0);
}

const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** The strength of each semitone in five octaves from C2, as a vector of length 1. */
function spectrumOf(samples) {
  const span = RATE / 4;
  const strengths = Array.from({ length: 60 }, (_, semitone) => {
    const turn = 2 * Math.cos((2 * Math.PI * 65.41 * 2 ** (semitone / 12)) / RATE);
    let strength = 0;
    for (let start = 0; start + span <= samples.length; start += span) {
      let last = 0;
      let before = 0;
      for (let index = start; index < start + span; index++) {
        const next = samples[index] + turn * last - before;
        before = last;
        last = next;
      }
      strength += Math.sqrt(Math.abs(last * last + before * before - turn * last * before));
    }
    return strength;
  });
  return strengths.map((strength) => strength / Math.hypot(...strengths));
}

export async function measureMusic(music, danger) {
  const random = Random.fromSeed('music');
  const seconds = beatSeconds(danger, music);
  const voices = Array.from({ length: MUSIC_SECONDS / seconds }, (_, beat) =>
    voicesAt(beat, danger, random, music).map((voice) => ({
      ...voice,
      delaySeconds: beat * seconds + (voice.delaySeconds ?? 0),
    })),
  ).flat();
  const samples = await render(voices, MUSIC_SECONDS, LOUDEST);
  return { peak: peakOf(samples), spectrum: spectrumOf(samples), voices: voices.length };
}

/** Every list of voices in a value, however deep, with its path. */
function soundsIn(value, path, seen) {
  if (typeof value !== 'object' || value === null || seen.has(value)) return [];
  seen.add(value);
  if (Array.isArray(value) && value[0]?.hertz) return [[path, value]];
  return Object.entries(value).flatMap(([key, part]) => soundsIn(part, `${path} ${key}`, seen));
}

export function measureSounds(modules) {
  return Promise.all(
    soundsIn(modules, '', new Set()).map(async ([name, voices]) => {
      const seconds = Math.max(...voices.map((voice) => voice.seconds + (voice.delaySeconds ?? 0)));
      return { name, peak: peakOf(await render(voices, seconds, VOLUME)) };
    }),
  );
}
