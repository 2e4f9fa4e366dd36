import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useRef, useState } from 'react';
import { beforeEach, expect, test } from 'vitest';
import { changeSettings } from '../../../src/store/settings/settings';
import { fireAction, useActions } from '../../../src/ui/input/actions';
import { setDevice } from '../../../src/ui/input/device';
import { loadSteering } from '../../../src/ui/input/focus/load';
import { useKeyboard } from '../../../src/ui/input/keyboard';
import { Dialog } from '../../../src/ui/widgets/dialogs/Dialog';
import { Tooltip } from '../../../src/ui/widgets/Tooltip';
import TooltipBubble from '../../../src/ui/widgets/TooltipBubble';

let heard = [];
beforeEach(() => void (heard = []));
const note = (what) => () => heard.push(what);

function Hears({ actions, name, ...options }) {
  useActions(Object.fromEntries(actions.map((action) => [action, note(`${name} ${action}`)])), options);
  return null;
}

function Game({ children = null }) {
  useKeyboard();
  return (
    <>
      {children}
      <Hears name="game" actions={['pause', 'cancel', 'mute', 'endRound']} />
    </>
  );
}

function Closable({ name, children = null }) {
  const [isOpen, setOpen] = useState(true);
  const close = () => {
    heard.push(`${name} closed`);
    setOpen(false);
  };
  if (!isOpen) return null;
  if (name === 'tooltip') return <TooltipBubble id="tip" title="Tip" anchor={document.activeElement} onClose={close} />;
  return (
    <Dialog title={name} description="" onDismiss={close}>
      <button onClick={note('button')}>Press</button>
      {children}
    </Dialog>
  );
}

test('a higher layer keeps the actions that it hears, and passes on the rest', async () => {
  const aiming = (isOn) => (
    <Game>
      <Hears name="aiming" layer="aiming" actions={['cancel']} isOn={isOn} />
    </Game>
  );
  const { rerender } = render(aiming(true));
  await userEvent.keyboard('{Escape}m');
  rerender(aiming(false));
  await userEvent.keyboard('{Escape}');
  expect(heard).toEqual(['aiming cancel', 'game mute', 'game cancel']);
});

test('a dialog keeps everything, wherever the focus is, and Space does not press its button', async () => {
  render(
    <Game>
      <Closable name="dialog" />
    </Game>,
  );
  await userEvent.keyboard('m ');
  fireEvent.keyDown(document.body, { key: 'm', code: 'KeyM' });
  await userEvent.keyboard('{Enter}');
  expect(heard).toEqual(['button']);
});

test('each Esc closes one thing, newest first, even from a text field', async () => {
  const names = ['lower', 'upper', 'tooltip'];
  const { rerender } = render(<Game />);
  for (const count of [1, 2, 3]) {
    const shown = names.slice(0, count).map((name) => (
      <Closable key={name} name={name}>
        <input aria-label={`${name} field`} />
      </Closable>
    ));
    rerender(<Game>{shown}</Game>);
  }
  act(() => screen.getByLabelText('upper field').focus());
  for (const next of ['tooltip closed', 'upper closed', 'lower closed', 'game cancel']) {
    await userEvent.keyboard('{Escape}');
    expect(heard.splice(0)).toEqual([next]);
  }
});

test('outside a dialog, Esc closes a tooltip and still reaches the game', async () => {
  render(
    <Game>
      <Closable name="tooltip" />
    </Game>,
  );
  await userEvent.keyboard('{Escape}');
  expect(heard).toEqual(['tooltip closed', 'game cancel']);
});

test('a tooltip closes when a dialog covers its control, though the pointer has not moved', async () => {
  const crew = (
    <Tooltip title="Tip">
      <button>Crew</button>
    </Tooltip>
  );
  const { rerender } = render(
    <Game>
      {crew}
      {null}
    </Game>,
  );
  await userEvent.hover(screen.getByText('Crew'));
  await screen.findByRole('tooltip');
  rerender(
    <Game>
      {crew}
      <Closable name="help" />
    </Game>,
  );
  await screen.findByRole('dialog');
  await waitFor(() => expect(screen.queryAllByText('Tip')).toEqual([]));
});

test('a mouse at rest keeps no tooltip open once a gamepad is in use', async () => {
  render(
    <Tooltip title="Tip">
      <button>Crew</button>
    </Tooltip>,
  );
  await userEvent.hover(screen.getByText('Crew'));
  await screen.findByRole('tooltip');
  act(() => setDevice('gamepad'));
  expect(screen.queryAllByText('Tip')).toEqual([]);
  act(() => screen.getByText('Crew').focus());
  await screen.findByRole('tooltip');
  act(() => setDevice('mouse'));
});

test("typing and the browser's shortcuts fire nothing", async () => {
  render(
    <Game>
      <input />
    </Game>,
  );
  await userEvent.keyboard('{Control>}m{/Control}{Alt>}m{/Alt}');
  await userEvent.type(screen.getByRole('textbox'), 'm m{Enter}{Escape}');
  expect(screen.getByRole('textbox')).toHaveValue('m m');
  expect(heard).toEqual([]);
});

test('arrows navigate only where the focus is, and are the only keys to repeat there', async () => {
  function Board() {
    const within = useRef(null);
    useActions(
      { navigate: ({ direction }) => heard.push(direction) },
      { layer: 'focus', within, repeats: ['navigate'] },
    );
    return <button ref={within}>Board</button>;
  }
  render(
    <Game>
      <Board />
    </Game>,
  );
  await loadSteering();
  // Nobody hears the first arrow, so it moves the focus to the board.
  await userEvent.keyboard('{ArrowLeft}{ArrowUp>2/}{m>2/}');
  expect(heard).toEqual([{ x: 0, y: -1 }, { x: 0, y: -1 }, 'game mute']);
});

test('of two listeners that share a key, one that the first takes off the screen does not act', async () => {
  function Ending() {
    const [isOver, setOver] = useState(false);
    return (
      <>
        <Leave onLeave={() => setOver(true)} />
        {!isOver && <Hears name="ending" actions={['proceed']} />}
      </>
    );
  }
  function Leave({ onLeave }) {
    useActions({ endRound: onLeave });
    return null;
  }
  render(
    <Game>
      <Ending />
    </Game>,
  );
  await userEvent.keyboard('{Enter}');
  expect(heard).toEqual(['game endRound']);
});

test('an action is heard from a moved key, or from no key at all', async () => {
  changeSettings({ keys: { mute: 'KeyK' } });
  render(<Game />);
  await userEvent.keyboard('mk');
  expect(fireAction(['pause'], { shiftKey: false })).toBe('heard');
  expect(heard).toEqual(['game mute', 'game pause']);
});
