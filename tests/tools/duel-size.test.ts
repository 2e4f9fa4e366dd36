// Needs `npm run build`. `npm run bench JavaScript` measures the same in a browser.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';

const ASSETS = 'dist/site/assets';
/** The page's own script, and what it fetches for the duel's link. */
const FETCHED = ['index', 'updates', 'classic', 'ShipScreen'];

test('the classic duel loads at most 260 kB of JavaScript, gzipped', () => {
  const scripts = readdirSync(ASSETS).filter((file) => file.endsWith('.js'));
  const loaded = new Set(scripts.filter((file) => FETCHED.includes(file.replace(/-[\w-]{8}\.js$/, ''))));
  expect(loaded.size).toBe(FETCHED.length);
  let bytes = 0;
  for (const file of loaded) {
    const code = readFileSync(`${ASSETS}/${file}`, 'utf8');
    bytes += gzipSync(code).length;
    for (const [, imported] of code.matchAll(/(?:from|import)\s*"\.\/([\w-]+\.js)"/g)) loaded.add(imported);
  }
  const names = [...loaded].join(' ');
  expect(names).toContain('ship-rules-');
  // One of these comes whole if it has taken in a module that the duel needs: name that module in an earlier group.
  expect(names).not.toContain('more-');
  expect(bytes / 1000).toBeLessThanOrEqual(260);
});
