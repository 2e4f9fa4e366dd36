import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

const site = { outDir: 'dist/site' };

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
  plugins: [react()],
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
