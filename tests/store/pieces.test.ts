import { expect, test } from 'vitest';
import { saveText } from '../../src/files/save-text';
import { loadGame } from '../../src/games/scenarios';
import { copyRun, send, startRun } from '../../src/kernel/run';
import { savePieces } from '../../src/store/saves/pieces';

function afterOrders(earlier, count) {
  const run = copyRun(earlier);
  for (let index = 0; index < count; index++) send(run, { kind: 'power', system: 'weapons', level: index % 3 });
  return run;
}

test('the pieces join into the save, whichever run was saved before', async () => {
  const start = startRun(await loadGame({ scenario: 'classic', options: {} }), 'a');
  const first = afterOrders(start, 5);
  const longer = afterOrders(first, 2);
  const other = afterOrders(start, 300);
  for (const run of [start, first, first, longer, afterOrders(longer, 1), longer, other, start]) {
    expect(savePieces(run).join('')).toBe(saveText(run));
  }
});
