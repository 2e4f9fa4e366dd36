// Real saves, which must open in every later version. Add to them, and never make them again.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { coldwake } from '../cli/coldwake';

const FOLDER = 'tests/fixtures/saves';

test.each(readdirSync(FOLDER))('%s opens, and plays on', async (name) => {
  const { t, outcome } = (await coldwake('run --until 0 --json', `${FOLDER}/${name}`)).last;
  const later = await coldwake(`run --until ${t + 2} --json`, `${FOLDER}/${name}`);
  expect([outcome, later.status, later.last.t]).toEqual(['unfinished', 0, t + 2]);
});
