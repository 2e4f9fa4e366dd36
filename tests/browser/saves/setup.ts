import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { FullConfig } from '@playwright/test';

/** Playwright calls this once, before any test. */
export default function setUp({ projects }: FullConfig): void {
  const folder = join(projects[0].outputDir, 'saves');
  execFileSync(process.execPath, ['.tools/run.mjs', 'tests/browser/saves/write.ts', folder], { stdio: 'inherit' });
}
