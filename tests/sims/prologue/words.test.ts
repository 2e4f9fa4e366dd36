import { expect, test } from 'vitest';
import { summaryOf } from '../../../src/kernel/run';
import { begin, order, playFor } from '../playing';

test('a captive does not report their own capture', async () => {
  const run = await begin('onmaa');
  const { units } = run.state.battle.state;
  Object.assign(
    units.find(({ id }) => id === 'old_marek'),
    { status: 'captured', health: 0 },
  );
  const { current, history } = summaryOf(playFor(run, 1)).dialogue;
  const news = history.find(({ id }) => id === 'friendly_hero_captured');
  expect(units.find(({ id }) => id === news.speaker)).toMatchObject({ side: 'player', status: 'active' });
  expect(current?.speaker).not.toBe('old_marek');
});

test('the news says how Tarn came to be gone', async () => {
  const { notices, dialogue } = summaryOf(await begin('tutorial', { phase: 'aftermath' }));
  for (const words of [notices[0].text, dialogue.current.lines[0]]) expect(words).toContain('slipped his guards');
});

test('a lesson that needs power says how to take some back, while none is spare', async () => {
  const run = await begin('tutorial', { phase: 'first_flight' });
  const said = () => summaryOf(run).dialogue.current.lines.join(' ');
  const ship = () => summaryOf(run).flight.player;
  expect(said()).not.toContain('take it back');
  for (const { id, bars } of ship().systems.filter(({ id }) => id !== 'weapons' && id in ship().power))
    order(run, { kind: 'power', system: id, level: Math.min(bars, ship().power[id] + ship().sparePower) });
  expect(said()).toMatch(/take it back.*third Weapons bar/);
});
