import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, normalize, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';

const CASES = [
  ['sims', "export { a } from '../ui/a';", 'import-direction'],
  ['kernel', "import { a } from '../sims/a'; export default a;", 'import-direction'],
  ['content', "export default import('../games/a');", 'import-direction'],
  ['cli', "export * from '../store/a';", 'import-direction'],
  ['ui', "export * from '../cli/a';", 'import-direction'],
  ['ui/widgets', "export * from '../screens/a';", 'import-direction'],
  ['ui/widgets', "export * from '../../store/a';", 'import-direction'],
  ['ui/shell', "export default import('../screens/a');", 'import-direction'],
  ['ui/render', "export * from '../shell/a';", 'import-direction'],
  ['store', "export default import('./case-10');", 'no-ring'],
  ['store', "export * from './case-9';", 'no-ring'],
  ['sims', "export { useState } from 'react';", 'no-restricted-imports'],
  ['sims', 'export default Math.random();', 'no-restricted-properties'],
  ['sims', 'export default Math.sin(1);', 'no-restricted-properties'],
  ['kernel', 'export const { hypot } = Math;', 'no-restricted-properties'],
  ['kernel', "export default 'a'.localeCompare('b');", 'no-restricted-properties'],
  ['sims', 'export default 2 ** 0.5;', 'no-exponent'],
  ['sims', 'export default Date.now();', 'no-restricted-globals'],
  ['kernel', 'export default performance.now();', 'no-restricted-globals'],
  ['ui', "window.addEventListener('keydown', () => 1);", 'one-key-listener'],
  ['ui/screens', 'requestAnimationFrame(() => {});', 'no-restricted-globals'],
  ['ui/render', 'window.requestAnimationFrame(() => {});', 'no-restricted-properties'],
  ['ui/render', "export { Tween } from 'konva/lib/Tween';", 'no-restricted-imports'],
  ['ui/screens', "export { Stage } from 'react-konva';", 'no-restricted-imports'],
  ['ui', 'export const a: any = 1;', 'no-explicit-any'],
  ['ui', "export * from '../sims/a'; export default Math.sin(2 ** 0.5);", null],
  ['sims', "export * from '../kernel/a'; export default Math.sqrt(2);", null],
].map(([layer, code, rule], index) => ({ file: `src/${layer}/case-${index}.ts`, code, rule }));

let findings;

beforeAll(() => {
  const project = mkdtempSync(join(tmpdir(), 'coldwake-lint-'));
  for (const kept of ['.oxlintrc.json', '.tools']) cpSync(kept, join(project, kept), { recursive: true });
  for (const { file, code } of CASES) {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), code);
  }
  symlinkSync(resolve('node_modules'), join(project, 'node_modules'), 'junction');
  const oxlint = [resolve('node_modules/oxlint/bin/oxlint'), '--format', 'json', 'src'];
  const { stdout } = spawnSync(process.execPath, oxlint, { cwd: project });
  rmSync(project, { recursive: true });
  findings = JSON.parse(String(stdout)).diagnostics;
}, 120_000);

test.each(CASES)('$file, holding $code, breaks the rule $rule', ({ file, rule }) => {
  const broken = findings
    .filter(({ filename }) => normalize(filename) === normalize(file))
    .map(({ code }) => /\((.*)\)/.exec(code)[1]);
  expect(broken).toEqual(rule ? [rule] : []);
});
