// Real replays and links from each release. Add to them, and never make them again.
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { openAnyFile } from '../../src/files/open';
import { readFragment } from '../../src/files/replay/link';
import { isResult, readTimeline, loadRecordedGame } from '../../src/files/replay/game-record';
import { stillsOf } from '../../src/files/replay/stills';
import { firstDifference } from '../../src/files/replay/verify';
import { stampOf } from '../../src/files/rules-stamp';
import { hashOf } from '../../src/kernel/hash';
import { coldwake, scratchFile } from '../cli/coldwake';
import { fixture } from '../packs/guide';

const FOLDER = 'tests/fixtures/replays';

test.each(readdirSync(FOLDER))('%s plays again until its rules change, and can always be shown', async (name) => {
  const { replay } = await openAnyFile({ name, bytes: readFileSync(`${FOLDER}/${name}`) });
  const game = replay.game ?? replay.timeline.first.game;
  const isCurrent = name.includes('classic') || replay.file.rulesVersion === stampOf(game).rulesVersion;
  const verdict = replay.otherRules ?? firstDifference(replay)?.message ?? 'verified';
  expect(verdict).toMatch(isCurrent ? /^verified$/ : /^its rules are version/);
  expect(stillsOf({ file: replay.file, game }).at(Infinity).t).toBe(replay.file.result.t);
  expect(replay.file.events.length).toBeGreaterThan(0);
});

test.each(Object.entries(fixture('links/v1')))(
  'the link to %s plays again, or gives its result',
  async (name, link) => {
    const { record, document } = await readFragment(link);
    const { game, otherRules } = await loadRecordedGame(record, document);
    const isCurrent = name === 'classic' || record.rulesVersion === stampOf(game).rulesVersion;
    const playsOut = () => isResult(readTimeline(document, record, game).atMove(Infinity), record.result);
    const verdict = otherRules ?? (name.includes('challenge') || playsOut() ? 'the same' : 'another result');
    expect(verdict).toMatch(isCurrent ? /^the same$/ : /^its rules are version/);
    expect(record.result.headline).not.toBe('');
  },
);

test.each([
  ['classic', 0],
  ['skirmish', 1],
])('with a field that its state has gained since, the %s replay exits with %i', async (name, status) => {
  const path = scratchFile('grown.json', '');
  await coldwake(`run ${name} --seed a --until 600 --record`, path);
  const replay = JSON.parse(readFileSync(path, 'utf8'));
  for (const checkpoint of replay.checkpoints) {
    delete checkpoint.state.player.standingOrder;
    replay.result.hash = checkpoint.hash = hashOf({ state: checkpoint.state, random: checkpoint.random });
  }
  expect((await coldwake('verify', scratchFile('grown.json', JSON.stringify(replay)))).status).toBe(status);
});

test.each([
  ['its result', (replay) => (replay.result.headline += '!')],
  ['a checkpoint', (replay) => (replay.checkpoints[1].headline = 'unharmed')],
  ['both', (replay) => (replay.result.headline = replay.checkpoints.at(-1).headline = 'unharmed')],
])('a replay does not verify with the headline changed in %s', async (_, change) => {
  const replay = JSON.parse(String(gunzipSync(readFileSync(`${FOLDER}/v1-classic.json.gz`))));
  change(replay);
  expect((await coldwake('verify', scratchFile('headline.json', JSON.stringify(replay)))).status).toBe(1);
});
