import { act, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { announce } from '../../../src/ui/shell/access/announcer';
import { EventLog } from '../../../src/ui/shell/log/EventLog';
import { useEventLog } from '../../../src/ui/shell/log/useEventLog';

vi.mock('../../../src/ui/shell/access/announcer');

const logged = (sequence, t, kind) => ({ sequence, t, event: { kind } });
const lineFor = ({ sequence, t, event: { kind } }) =>
  kind === 'wait' ? null : { sequence, words: `${kind}.`, tone: 'text', section: `${t}:`, isQuiet: kind === 'miss' };

function open(past, mostLines?) {
  vi.mocked(announce).mockClear();
  const game = {};
  function Log() {
    const { lines, hear } = useEventLog({ past: () => past, lineFor, mostLines });
    Object.assign(game, { hear });
    return <EventLog lines={lines} />;
  }
  render(<Log />);
  return (...events) => act(async () => events.forEach(game.hear));
}

test('a log opens on what has happened, in silence, and takes no event twice', async () => {
  const hear = open([logged(0, 1, 'move'), logged(1, 1, 'wait'), logged(2, 1, 'hit')]);
  expect(screen.getByRole('log').textContent).toBe('1:move.hit.');
  expect(announce).not.toHaveBeenCalled();
  await hear(logged(2, 1, 'hit'), logged(3, 2, 'fall'));
  expect(screen.getByRole('log').textContent).toBe('1:move.hit.2:fall.');
});

test('of a flood, it keeps the newest lines and says only the last section', async () => {
  const hear = open([], 3);
  await hear(logged(0, 1, 'move'), logged(1, 1, 'hit'), logged(2, 2, 'miss'), logged(3, 2, 'fall'));
  expect(screen.getByRole('log').textContent).toBe('1:hit.2:miss.fall.');
  expect(vi.mocked(announce).mock.calls).toEqual([['fall.', 'text']]);
});
