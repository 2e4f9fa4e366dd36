import { act, render, renderHook, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startFrameLoop } from '../../../src/store/game/frame-loop';
import { openLink } from '../../../src/store/navigation/link';
import { beginRun, fastForward, sendCommand, endRound, useStore } from '../../../src/store/game/store';
import { journalSoFar } from '../../../src/ui/screens/derelict/useJournal';
import { match } from '../../../src/ui/screens/hockey/connection';
import { useKeyboard } from '../../../src/ui/input/keyboard';
import { isLatestGoalReplayed } from '../../../src/ui/screens/hockey/highlights';
import { MatchView } from '../../../src/ui/screens/hockey/MatchView';
import { showReplay, useGoalReplays, useReplay } from '../../../src/ui/screens/hockey/replay';

const STATION = { kind: 'station', home: 'comets', away: 'rivets' };
const WRECK = { kind: 'muster', mission: 'derelict', name: 'Wreck', depth: 1, rooms: 6 };
const voyage = () => useStore.getState().run.state;

async function setOut() {
  beginRun((await openLink('?scenario=voyage&seed=a')).run);
}

function meet(scene, command) {
  voyage().scene = { ...scene };
  expect(sendCommand(command)).toBeNull();
}

function attend() {
  meet(STATION, { kind: 'attend', team: 'away', stake: 5, guest: null, watch: 'whole' });
}

test('a skipped match stops at its box score, and Enter or its one button leads back to the ship', async () => {
  await setOut();
  attend();
  voyage().scene.game.state.playedSteps = 35_000;
  const onFinished = vi.fn<() => void>();
  renderHook(() => useKeyboard());
  onTestFinished(startFrameLoop());
  render(<MatchView watch="skip" onFinished={onFinished} />);
  const back = await screen.findByRole('button', { name: /Back to the ship/ });
  expect(voyage().scene.kind).toBe('hockey');
  expect(screen.queryByRole('button', { name: /Restart|Teams/ })).toBeNull();
  await userEvent.keyboard('{Enter}');
  expect(onFinished).toHaveBeenCalledOnce();
  await userEvent.click(back);
  expect(onFinished).toHaveBeenCalledTimes(2);
});

test('a coaching call takes the number keys from the tactics, and its answer is shown on the ice', async () => {
  await setOut();
  const station = { ...STATION, flaw: { team: 'home', kind: 'hurt_goalie' } };
  meet(station, { kind: 'attend', team: 'away', stake: 5, guest: null, watch: 'highlights' });
  renderHook(() => useKeyboard());
  render(<MatchView watch="highlights" onFinished={() => {}} />);
  expect(screen.getByRole('region', { name: 'Coaching call' })).toHaveTextContent('bad wrist');
  await userEvent.keyboard('2');
  expect(screen.queryByRole('region', { name: 'Coaching call' })).toBeNull();
  expect(screen.getByRole('list', { name: 'Comets form' })).toHaveTextContent('Hurt goalie, punished');
  expect(match.recentEvents(9).filter(({ event }) => event.kind === 'tactic_changed')).toEqual([]);
});

test('highlights replay five goals at most, however many there are', () => {
  const goals = Array.from({ length: 60 }, (_, index) => ({ clock: 1 + 10 * index }));
  expect(goals.filter((_, index) => isLatestGoalReplayed(goals.slice(0, index + 1)))).toHaveLength(5);
});

test('a goal at a station is replayed', async () => {
  await setOut();
  attend();
  sendCommand({ kind: 'answer_call', answer: 'carry_on' });
  renderHook(useGoalReplays);
  while (!useReplay.getState().canReplay) act(() => fastForward(100));
  act(showReplay);
  const { frames } = useReplay.getState().tape;
  expect([frames[0].summary.goals, frames.at(-1).summary.goals]).toEqual([[], match.current().summary.goals]);
});

test('an expedition’s log holds its own events, and none from the one before', async () => {
  await setOut();
  const kinds = () => journalSoFar().map(({ event }) => event.kind);
  const board = () => meet(WRECK, { kind: 'send_team', crew: [voyage().crew[0].sheet.id] });
  board();
  sendCommand({ kind: 'recall' });
  endRound();
  expect(kinds()).toContain('retreat');
  sendCommand({ kind: 'leave_encounter' });
  board();
  expect(kinds()).not.toContain('retreat');
});
