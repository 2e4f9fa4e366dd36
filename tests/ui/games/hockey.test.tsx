import { screen, within } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addRemark, createCommentator, type Weight } from '../../../src/ui/screens/hockey/hud/commentator';
import { match } from '../../../src/ui/screens/hockey/connection';
import { startFrameLoop } from '../../../src/store/game/frame-loop';
import { button, loaded, openApp } from '../open-app';

const MATCH = '?scenario=hockey&seed=a&t=0';

test('the first order ties the coach to that bench', async () => {
  const user = await openApp(MATCH);
  await user.click(button('Coach the Rivets'));
  await user.click(button('Trap'));
  await user.click(button('Pull goalie'));
  expect(match.current().summary.away).toMatchObject({ tactic: 'trap', goaliePulled: true });
  expect(screen.getByRole('region', { name: 'Scoreboard' })).toHaveTextContent('RivetsEmpty net');
  expect(screen.getByRole('log', { name: 'Events' })).toHaveTextContent('The Rivets pull their goalie.');

  expect(screen.queryByRole('button', { name: 'Coach the Comets' })).toBeNull();
  expect(button('Coach the Rivets')).toHaveAttribute('aria-pressed', 'true');
});

test('other teams and rules start a new match', async () => {
  const user = await openApp(MATCH);
  await user.click(button('Teams…'));
  await user.click(await screen.findByRole('button', { name: /^Away: .*Comets/ }));
  await user.click(button('League rules'));
  await user.click(button('New match'));
  await loaded();
  expect(await screen.findByRole('heading', { name: 'Away Comets' })).toBeVisible();
  expect(screen.getByRole('region', { name: 'Venue' })).toHaveTextContent('League rules');
});

test('skipping ends in a box score that lists every goal and player', async () => {
  const user = await openApp(MATCH);
  onTestFinished(startFrameLoop());
  await user.click(button('Skip to the result'));
  const box = within(await screen.findByRole('region', { name: 'Box score' }));
  const { clock, goals, home } = match.current().summary;
  expect(clock).toBe(600);
  expect(box.queryAllByRole('listitem')).toHaveLength(goals.length);
  for (const player of home.players) {
    const name = [player.number, player.name, player.goals, player.assists, player.shots].join(' ');
    expect(box.getByRole('row', { name })).toBeVisible();
  }
});

test('a remark is held long enough to read, unless a big moment cuts in', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const aired = [];
  const { hear } = createCommentator();
  const offer = (weight: Weight, words: string) => hear({ weight, words }, (remark) => aired.push(remark));

  offer('routine', 'pass');
  offer('routine', 'another pass');
  offer('notable', 'save');
  vi.advanceTimersByTime(1000);
  offer('big', 'goal');
  offer('routine', 'face-off');
  expect(aired.map(({ words }) => words)).toEqual(['pass', 'save', 'goal']);
  const lines = [];
  for (const remark of aired) addRemark(lines, remark);
  expect(lines.map(({ words }) => words)).toEqual(['save', 'goal']);
});
