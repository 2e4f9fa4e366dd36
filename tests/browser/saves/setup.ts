import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { FullConfig } from '@playwright/test';

export function writeSaves(folder: string): void {
  execFileSync(process.execPath, ['.tools/run.mjs', 'tests/browser/saves/write.ts', folder], { stdio: 'inherit' });
}

/** Playwright calls this once, before any test. */
export default function setUp({ projects }: FullConfig): void {
  writeSaves(join(projects[0].outputDir, 'saves'));
}
