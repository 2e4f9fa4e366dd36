import { act, screen, within } from '@testing-library/react';
import { useStore } from '../../../src/store/game/store';
import { expect, test } from 'vitest';
import { keeperIn } from '../../../src/content/keeper-content';
import { beginRun } from '../../../src/store/game/store';
import { voyage } from '../../../src/ui/screens/voyage/connection';
import { arrivalAt, rewardToPickFrom, rewardWithNoRoom } from '../../arrive';
import { button, loaded, meterValue, openApp } from '../open-app';

const summary = () => voyage.current().summary;
const refit = () => summary().interlude.refit;
const weapons = () => refit().spec.weapons.map(({ name }) => name);
const list = (name) => screen.getByRole('list', { name });
const dock = () => screen.getByRole('region', { name: 'Your ship' });
const pickCard = (user, name) => user.click(within(screen.getByRole('listitem', { name })).getByRole('button'));
const withScrap = (scrap) => (state) => (state.scrap = scrap);

async function openAt(kind, arrange = withScrap(300)) {
  const user = await openApp('?scenario=voyage&seed=a');
  const run = await arrivalAt(kind, arrange);
  act(() => beginRun({ ...run, stepFraction: 0, bot: null }));
  await loaded();
  if (kind === 'store') await screen.findByRole('dialog', { name: 'Store' });
  return user;
}

test('a bar shows its effect and its price, and one too dear says so', async () => {
  const user = await openApp('?scenario=voyage&seed=a');
  await user.click(button('Ship'));
  const { bars, price } = refit().reactor;
  expect(screen.getByRole('listitem', { name: 'Reactor' })).toHaveTextContent(
    `${bars} power → ${bars + 1} power ${price}`,
  );
  await user.click(button(/^Upgrade Reactor for \d+ scrap$/));
  expect(meterValue('Reactor bars')).toBe(bars + 1);
  expect(screen.getByRole('status', { name: 'Scrap' })).toHaveTextContent(`${30 - price} scrap`);
  await user.click(button(/^Upgrade Shields/));
  expect(screen.getByText(/^It costs/, { selector: '[role=alert]' })).toHaveTextContent(`you have ${30 - price}`);
});

test('with every slot taken, a weapon goes to cargo or takes the place of another, as the ship showed', async () => {
  const user = await openAt('store', (state) => {
    state.scrap = 300;
    state.ship.weapons = Array(4).fill('laser_1');
  });
  const [first, second] = summary().interlude.store.wares.filter(({ kind }) => kind === 'weapon');
  expect(list('For sale')).toHaveTextContent('no slot is free');
  await pickCard(user, first.name);
  expect(dock()).toHaveTextContent(`Cargo 0 of 4 → 1 of 4Scrap 300 → ${300 - first.price}`);
  await user.click(button(`Buy ${first.name}`));

  await pickCard(user, second.name);
  await user.keyboard('2');
  expect(dock()).toHaveTextContent(`2 · ${second.name} would go here`);
  await user.keyboard('{Enter}');
  expect(weapons()).toEqual(['Laser I', second.name, 'Laser I', 'Laser I']);
  expect(refit().cargo.map(({ spec }) => spec.name)).toEqual([first.name, 'Laser I']);
});

test('the keeper answers what is looked at, bought and too dear, and a Clone bay says what it replaces', async () => {
  const user = await openAt('store', (state) => {
    const { beacons } = state.chart;
    state.scrap = 60;
    beacons[beacons[0].links[0]].wares = ['clone_bay', 'cloak'].map((of, place) => ({
      kind: 'system',
      of,
      price: 50 + place * 50,
      left: 1,
    }));
  });
  const { lines } = keeperIn(useStore.getState().run.state.chart.sector);
  const said = () => screen.getByRole('blockquote').textContent.slice(1, -1);
  expect(lines.greeting).toContain(said());
  await user.click(button(/^Systems and augments/));
  await user.keyboard('{ArrowRight}');
  expect(lines.system).toContain(said());
  expect(list('For sale')).toHaveTextContent('Replaces your Medbay.');
  expect(dock()).toHaveTextContent('Clone bay replaces your Medbay');
  await user.keyboard('{ArrowRight}');
  expect(lines.tooDear).toContain(said());
  expect(dock()).toHaveTextContent('40 short');
  await user.keyboard('{ArrowLeft}{Enter}');
  expect(lines.bought).toContain(said());
  expect(summary().scrap).toBe(10);
});

test('weapons are reordered, stowed, swapped and mounted, and one without bars says so', async () => {
  const user = await openAt('derelict', ({ ship }) => {
    ship.weapons = ['burst_laser', 'laser_1', 'dart_missile'];
    ship.systems.find(({ id }) => id === 'weapons').bars = 1;
  });
  await user.click(button('Ship'));
  await user.click(button('Weapons and cargo'));
  const [first, second, ...rest] = weapons();
  expect(list('Weapons')).toHaveTextContent(/Needs \d more Weapons bar/);
  await user.click(button(`Move ${first} down`));
  expect(weapons()).toEqual([second, first, ...rest]);
  await user.dblClick(button(`Stow ${second}`));
  expect(weapons()).toEqual([first, ...rest]);
  await user.click(button(`Swap ${second} for ${first}`));
  expect(list('Cargo')).toHaveTextContent(first);
  await user.click(button(`Mount ${first}`));
  expect(weapons()).toEqual([second, ...rest, first]);
});

test('gear goes through the locker from one of the crew to another, with a comparison', async () => {
  const user = await openAt('derelict', ({ crew }) => (crew[0].injured = true));
  await user.click(button('Crew'));
  const [giver, taker] = summary().interlude.crew.map(({ sheet }) => sheet);
  expect(screen.getByRole('region', { name: giver.name })).toHaveTextContent('−1 speed · Injury');
  await user.click(button(`Return ${giver.weapon.name}`));
  await user.click(button(new RegExp(`^${taker.name}`)));
  expect(screen.getByRole('table', { name: 'Comparison' })).toHaveTextContent(taker.weapon.name + giver.weapon.name);
  await user.dblClick(button('Equip'));
  expect(summary().interlude.crew[1].sheet.weapon.id).toBe(giver.weapon.id);
  expect(refit().locker.map(({ id }) => id)).toEqual([taker.weapon.id]);
});

test('supplies count every click, and Fill stops at a whole hull or an empty purse', async () => {
  const user = await openAt('store', (state) => Object.assign(state, { scrap: 25, ship: { ...state.ship, hull: 27 } }));
  const { fuel } = summary();
  await user.dblClick(button('Buy 1 fuel'));
  expect(summary().fuel).toBe(fuel + 2);
  await user.click(button('Fill up hull'));
  expect(summary().hull).toBe(summary().maxHull);

  const { scrap, missiles, interlude } = summary();
  const { price } = interlude.store.wares.find(({ kind }) => kind === 'missiles');
  await user.click(button('Fill up missiles'));
  expect(summary()).toMatchObject({ scrap: scrap % price, missiles: missiles + Math.floor(scrap / price) });
});

test('a double click sells one of two, and someone hired keeps their place on the shelf', async () => {
  const user = await openAt('store', (state) => {
    state.scrap = 300;
    state.ship.weapons = ['burst_laser', 'laser_1'];
    state.ship.cargo = [{ mount: 'weapon', id: 'burst_laser' }];
  });
  const mounted = weapons();
  await user.click(button(/^Sell/));
  await pickCard(user, `${mounted[0]} × 2`);
  await user.dblClick(button(`Sell ${mounted[0]}`));
  expect([weapons(), refit().cargo]).toEqual([mounted, []]);

  await user.click(button(/^Crew and gear/));
  const { name } = summary().interlude.store.wares.find(({ kind }) => kind === 'crew');
  await pickCard(user, name);
  await user.click(button(`Hire ${name}`));
  expect(summary().crew.at(-1).name).toBe(name);
  expect(screen.getByRole('listitem', { name })).toHaveTextContent('Hired');
});

test('a team is picked for a derelict, with a warning if nobody stays, and an empty one is refused', async () => {
  const user = await openAt('derelict');
  const [pilot, ...others] = within(screen.getByRole('group', { name: 'Team' })).getAllByRole('button');
  expect(screen.getByText(/Nobody stays aboard/)).toBeVisible();
  expect(screen.getByRole('status', { name: /^Danger/ })).toHaveTextContent('easy');
  for (const member of others) await user.click(member);
  expect(screen.queryByText(/Nobody stays aboard/)).toBeNull();
  expect(screen.getByRole('status', { name: /^Danger/ })).toHaveTextContent('deadly');
  await user.click(pilot);
  await user.click(button('Send the team'));
  expect(screen.getByRole('alert')).toHaveTextContent('Send from 1 to 4');

  const { name } = summary().crew[0];
  await user.click(pilot);
  await user.click(button('Send the team'));
  expect(summary().encounter.party.map((member) => member.name)).toEqual([name]);
});

test('a wager pays what was shown, and the guest plays for the side backed', async () => {
  const user = await openAt('station');
  const { away, leastStake } = summary().interlude.scene;
  const { name, id } = summary().crew[1];
  await user.click(button(new RegExp(away.team.name)));
  await user.selectOptions(screen.getByLabelText('Lend'), id);
  const promise = screen.getByText(/A win brings back/).textContent;
  await user.click(button('Highlights'));
  const { wager, watch, scrap, encounter } = summary();
  expect({ wager, watch, scrap }).toMatchObject({
    wager: { team: 'away' },
    watch: 'highlights',
    scrap: 300 - leastStake,
  });
  expect(promise).toContain(` ${wager.pays} scrap`);
  expect(encounter.away.players.map((player) => player.name)).toContain(name);
});

test.each(['station', 'derelict'])('a %s can be passed by, for nothing', async (kind) => {
  const user = await openAt(kind);
  await user.click(button('Pass by'));
  expect(summary()).toMatchObject({ scrap: 300, interlude: { scene: { kind: 'map' } } });
});

test('the last weapon is sold only after a yes', async () => {
  const user = await openAt('store', ({ ship }) => (ship.weapons = ['burst_laser']));
  const [name] = weapons();
  await user.click(button(/^Sell/));
  await pickCard(user, name);
  await user.click(button(`Sell ${name}`));
  expect(screen.getByRole('dialog', { name: 'Sell your last weapon?' })).toBeVisible();
  await user.keyboard('{Escape}');
  expect(weapons()).toEqual([name]);
  await user.click(button(`Sell ${name}`));
  await user.click(button(/^Sell for \d+ scrap/));
  expect(weapons()).toEqual([]);
});

test.each([
  [/^Break up Burst/, true],
  ['Break it up and collect', false],
])('a reward that does not fit asks what to break up: %s', async (answer, isKept) => {
  const user = await openApp('?scenario=voyage&seed=a');
  const run = await rewardWithNoRoom();
  act(() => beginRun({ ...run, stepFraction: 0, bot: null }));
  await loaded();
  await user.keyboard('{Enter}');
  await screen.findByRole('dialog', { name: 'Make room' });
  await user.click(button(answer));
  if (isKept) await user.click(button(/^Collect/));
  expect(summary().interlude.scene.kind).toBe('map');
  expect(refit().spec.weapons.some(({ id }) => id === 'dart_missile')).toBe(isKept);
});

test('one of three is taken only once a card, and what it replaces, have been picked', async () => {
  const user = await openApp('?scenario=voyage&seed=a');
  const run = await rewardToPickFrom();
  act(() => beginRun({ ...run, stepFraction: 0, bot: null }));
  await loaded();
  await user.keyboard('{Enter}');
  await screen.findByRole('dialog', { name: 'Take one' });
  expect(button(/^Pick a card/)).toBeDisabled();
  await user.keyboard('1');
  expect(button(/^Pick what it replaces/)).toBeDisabled();
  await user.click(button(/^Riposte/));
  await user.keyboard('{Enter}');
  const ids = refit().spec.augments.map(({ id }) => id);
  expect([ids.includes('bellows'), ids.includes('riposte'), summary().scrap]).toEqual([true, false, 30 + 35]);
});
