import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, normalizePath } from 'vite';
import { expect, test } from '../fixtures';

const SECTORS = JSON.parse(readFileSync('src/content/base/sectors/sectors.json', 'utf8'));
const RENDERS = normalizePath(resolve('tests/browser/looks/audio-renders.ts'));
const DANGERS = [0, 1];
const QUIETEST = 0.01;
/** Of two spectra, where 1 is the same. */
const MOST_ALIKE = 0.85;

const FILES_WITH_SOUNDS = readdirSync('src/ui', { recursive: true })
  .map((file) => normalizePath(resolve('src/ui', file)))
  .filter((file) => /\.tsx?$/.test(file) && /hertz: \[|beeps\(/.test(readFileSync(file, 'utf8')));

/** A screen keeps its sounds to itself, so this build exports its constants. */
const exposeSounds = {
  name: 'expose-sounds',
  enforce: 'pre',
  resolveId: (id) => (id.endsWith('.css') ? '\0style' : null),
  load: (id) => (id === '\0style' ? 'export default {}' : null),
  resolveDynamicImport: () => false,
  transform(code, id) {
    if (FILES_WITH_SOUNDS.includes(id)) return code.replaceAll(/^const [A-Z_]+\b/gm, 'export $&');
    if (id !== RENDERS) return null;
    const imports = FILES_WITH_SOUNDS.map((file, index) => `import * as file${index} from ${JSON.stringify(file)};`);
    const entries = FILES_WITH_SOUNDS.map((file, index) => `'${file.split('/src/ui/').at(-1)}': file${index}`);
    return `${code}${imports.join('')} export const modules = { ${entries.join()} };`;
  },
};

test('no sound or music is silent or clips, and no two sectors sound alike', async ({ page }) => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    plugins: [exposeSounds],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, minify: false, lib: { entry: RENDERS, name: 'audio', formats: ['iife'] } },
  });
  await page.goto('/');
  await page.addScriptTag({ content: output[0].code });

  const sounds = await page.evaluate(() => audio.measureSounds(audio.modules));
  expect(sounds.length).toBeGreaterThan(80);
  const pieces = await page.evaluate(
    (wanted) =>
      Promise.all(
        wanted.map(async (piece) => ({ ...piece, ...(await audio.measureMusic(piece.music, piece.danger)) })),
      ),
    [{ id: 'theme' }, ...SECTORS].flatMap(({ id, music }) => DANGERS.map((danger) => ({ name: id, music, danger }))),
  );
  expect([...sounds, ...pieces].filter(({ peak }) => !(peak > QUIETEST && peak < 1))).toEqual([]);

  const likeness = (a, b) => a.spectrum.reduce((sum, strength, index) => sum + strength * b.spectrum[index], 0);
  const pairs = pieces.flatMap((a, index) => pieces.slice(0, index).map((b) => [a, b]));
  const alike = pairs.filter(([a, b]) => a.danger === b.danger && likeness(a, b) > MOST_ALIKE);
  expect(alike.map(([a, b]) => `${a.name} and ${b.name}`)).toEqual([]);
  const undriven = pairs.filter(([fight, calm]) => fight.name === calm.name && fight.voices < calm.voices * 2);
  expect(undriven.map(([{ name }]) => name)).toEqual([]);
});
