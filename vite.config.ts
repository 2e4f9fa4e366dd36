import react from '@vitejs/plugin-react';
import { runnerImport } from 'vite';
import { defineConfig, type Plugin } from 'vitest/config';

const site = { outDir: 'dist/site' };

const schemas: Plugin = {
  name: 'json-schemas',
  async generateBundle() {
    const { module } = await runnerImport<{ jsonSchemas(): object }>('./src/content/packs/json-schemas.ts');
    for (const [fileName, schema] of Object.entries(module.jsonSchemas()))
      this.emitFile({ type: 'asset', fileName, source: `${JSON.stringify(schema, null, 2)}\n` });
  },
};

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

export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  plugins: [react(), !isSsrBuild && schemas],
  build: isSsrBuild ? command : site,
  ssr: isSsrBuild ? { noExternal: true, resolve: { mainFields: ['module', 'main'] } } : {},
  test: {
    testTimeout: 120_000,
    maxWorkers: 2,
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/**/*.test.ts'], exclude: ['tests/{ui,store}/**'] } },
      {
        extends: true,
        test: {
          name: 'dom',
          include: ['tests/{ui,store}/**/*.test.{ts,tsx}'],
          environment: 'happy-dom',
          setupFiles: 'tests/ui/setup.ts',
        },
      },
    ],
  },
}));
