// Runs a TypeScript file as the command is run: bundled first, so that what it measures is the shipped code.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const [entry] = process.argv.splice(2, 1);
mkdirSync('node_modules/.cache', { recursive: true });
const outDir = mkdtempSync(resolve('node_modules/.cache/run-'));
process.on('exit', () => rmSync(outDir, { recursive: true, force: true }));

await build({
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  build: { ssr: entry, outDir, target: 'node20', rolldownOptions: { output: { entryFileNames: 'main.mjs' } } },
  ssr: { noExternal: ['seedrandom', 'zod'] },
});
await import(pathToFileURL(resolve(outDir, 'main.mjs')).href);
