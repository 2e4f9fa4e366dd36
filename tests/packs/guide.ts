import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';

/** The worked example, as the guide prints it. */
export const GUIDE_TEXT = /```jsonc\n(.*?)```/s.exec(readFileSync('docs/modding/packs.md', 'utf8'))[1];
export const GUIDE = parse(GUIDE_TEXT);

export function packText(contents) {
  return JSON.stringify({ format: 'coldwake-pack', version: 2, ...contents }, null, 1);
}

export function fixture(name) {
  return JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));
}
