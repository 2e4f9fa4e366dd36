import { expect, test } from 'vitest';
import { saveText } from '../../src/files/save-text';
import { loadGame } from '../../src/games/scenarios';
import { copyRun, send, startRun } from '../../src/kernel/run';
import { MOST_LOOSE_COMMANDS, savePieces } from '../../src/store/saves/pieces';

function afterOrders(earlier, count) {
  const run = copyRun(earlier);
  for (let index = 0; index < count; index++) send(run, { kind: 'power', system: 'weapons', level: index % 3 });
  return run;
}

test('the pieces join into the save, whichever run was saved before', async () => {
  const start = startRun(await loadGame({ scenario: 'classic', options: {} }), 'a');
  const sealed = afterOrders(start, MOST_LOOSE_COMMANDS + 1);
  const longer = afterOrders(sealed, 2);
  const resealed = afterOrders(longer, MOST_LOOSE_COMMANDS);
  const other = afterOrders(start, MOST_LOOSE_COMMANDS * 3);
  expect(savePieces(sealed)).toContainEqual(expect.any(Blob));
  for (const run of [start, sealed, sealed, longer, resealed, longer, other, start]) {
    expect(await new Blob(savePieces(run)).text()).toBe(saveText(run));
  }
});
