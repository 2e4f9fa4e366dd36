import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import mixins from 'postcss-mixins';
import { runnerImport } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type Plugin } from 'vitest/config';
import { chunkGroups } from './.tools/chunks.mjs';
import { textSize } from './.tools/text-size.mjs';
import { trimKonva } from './.tools/trim-konva.mjs';

const site = {
  outDir: 'dist/site',
  // In kB. The written events are one file of nearly this size.
  chunkSizeWarningLimit: 700,
  rolldownOptions: { output: { codeSplitting: { groups: chunkGroups } } },
};

const schemas: Plugin = {
  name: 'json-schemas',
  async generateBundle() {
    const { module } = await runnerImport<{ jsonSchemas(): object }>('./src/content/packs/json-schemas.ts');
    for (const [fileName, schema] of Object.entries(module.jsonSchemas()))
      this.emitFile({ type: 'asset', fileName, source: `${JSON.stringify(schema, null, 2)}\n` });
  },
};

// src/store/updates.ts registers the worker. Every address is relative, so the site works under any sub-path.
const offline = () =>
  VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Coldwake',
      short_name: 'Coldwake',
      description: 'A starship roguelite: share out a reactor that is never big enough.',
      theme_color: '#060a13',
      background_color: '#060a13',
      orientation: 'landscape',
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,woff2,svg,png}'],
      // A link is the page with a query. Any other path under ours may be somebody else's page, so there is no fallback.
      ignoreURLParametersMatching: [/.*/],
      navigateFallback: null,
      // So that the first visit can go offline without a reload.
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });

// The command is bundled with its libraries, so installing it downloads nothing else.
const command = {
  outDir: 'dist/cli',
  target: 'node20',
  copyPublicDir: false,
  rolldownOptions: {
    input: { coldwake: 'src/cli/coldwake.ts', 'batch-worker': 'src/cli/batch-worker.ts' },
    // One flat folder, so that any chunk finds the worker and the site by a relative path.
    output: { chunkFileNames: '[name]-[hash].js' },
  },
};

const DOM_TESTS = 'tests/{ui,store}/**/*.test.{ts,tsx}';
// The lookahead is for a checkout that itself lies under, say, ~/src/games.
const SOURCE_WITHOUT_SCREEN = /\/src\/(kernel|sims|content|games|files|cli)\/(?!.*\/(src|tests|node_modules)\/)/;

export default defineConfig(({ isSsrBuild, mode }) => ({
  base: './',
  plugins: [react(), trimKonva, !isSsrBuild && schemas, !isSsrBuild && mode !== 'test' && offline()],
  resolve: { alias: { 'konva/lib/Core.js': fileURLToPath(new URL('src/ui/render/konva-core.ts', import.meta.url)) } },
  css: {
    postcss: {
      plugins: [mixins({ mixinsFiles: 'src/ui/theme/mixins.css' }), textSize],
    },
  },
  build: isSsrBuild ? command : site,
  ssr: isSsrBuild ? { noExternal: true, resolve: { mainFields: ['module', 'main'] } } : {},
  test: {
    testTimeout: 120_000,
    maxWorkers: 2,
    // Vitest cannot see what Node loads, so it cannot tell which tests an edit touches.
    forceRerunTriggers: ['**/src/**', '**/package.json', '**/vite.config.ts'],
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: [DOM_TESTS],
          // They share their modules, which saves loading the game for each file.
          isolate: false,
          // Node loads the source itself: Vitest would read each import through a getter, which slows a simulation.
          server: { deps: { external: [SOURCE_WITHOUT_SCREEN] } },
          execArgv: ['--import', './.tools/typescript.mjs'],
        },
      },
      // Each file runs alone: a screen that is still loading when one file ends would stay broken for the next.
      {
        extends: true,
        test: { name: 'dom', include: [DOM_TESTS], environment: 'happy-dom', setupFiles: 'tests/ui/setup.ts' },
      },
    ],
  },
}));
