import { fireEvent, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { PAD_BINDINGS } from '../../../src/store/settings/pad-actions';
import { clashingOnPad, PAD_ACTIONS } from '../../../src/store/settings/pad-groups';
import { changeSettings, useSettings } from '../../../src/store/settings/settings';
import { useActions } from '../../../src/ui/input/actions';
import { useKeyboard } from '../../../src/ui/input/keyboard';
import { pressButton, pressDirection } from '../../../src/ui/input/pad/presses';
import { useGestures } from '../../../src/ui/input/use-gestures';
import { rebindButton } from '../../../src/ui/shell/settings/rebind-button';

function Hearing({ handlers, onClick = () => {} }) {
  useKeyboard();
  useActions(handlers);
  return <button onClick={onClick}>Menu</button>;
}

test('every action with a button can be rebound, and none clashes to begin with', () => {
  expect(PAD_ACTIONS).toEqual(expect.arrayContaining(Object.keys(PAD_BINDINGS)));
  expect(clashingOnPad({})).toEqual([]);
});

test('buttons swap, can be taken away, and are never taken from an action that must have one', () => {
  expect(rebindButton('showMap', 'west')).toBe('Show map is now X. Jump, or go on had it, and is now Y.');
  expect(rebindButton('showMap', 'west')).toBe('Show map now has no button.');
  expect(rebindButton('showMap', 'south')).toMatch(/Confirm, which must have a button/);
  rebindButton('confirm', 'west');
  expect(clashingOnPad(useSettings.getState().buttons)).toEqual([]);
  expect(JSON.parse(localStorage.getItem('coldwake-settings')).buttons).toMatchObject({ confirm: 'west' });

  const proceed = vi.fn();
  render(<Hearing handlers={{ proceed }} />);
  pressButton('north', false);
  expect(proceed).toHaveBeenCalledOnce();
});

test('a gamepad changes a list only once it has taken hold of it, and passes over what is greyed', () => {
  const onChange = vi.fn();
  render(
    <select onChange={({ target }) => onChange(target.value)}>
      <option>a</option>
      <option disabled>b</option>
      <option>c</option>
    </select>,
  );
  screen.getByRole('combobox').focus();
  pressDirection({ x: 0, y: 1 }, false);
  expect(onChange).not.toHaveBeenCalled();
  pressButton('south', false);
  pressDirection({ x: 0, y: 1 }, false);
  pressButton('east', false);
  pressDirection({ x: 0, y: -1 }, false);
  expect(onChange.mock.calls).toEqual([['c']]);
});

test('the numpad’s Enter is Enter, and a binding takes no arrow from the replay viewer', () => {
  changeSettings({ keys: { faster: 'ArrowRight' } });
  const handlers = { endRound: vi.fn(), faster: vi.fn(), skipForward: vi.fn() };
  render(<Hearing handlers={handlers} />);
  fireEvent.keyDown(document.body, { key: 'Enter', code: 'NumpadEnter' });
  fireEvent.keyDown(document.body, { key: 'ArrowRight', code: 'ArrowRight' });
  expect(Object.values(handlers).map(({ mock }) => mock.calls.length)).toEqual([1, 0, 1]);
});

test('Enter plays on after a click, and presses a button that the keyboard chose', async () => {
  changeSettings({ keys: { brace: 'Enter' } });
  const [brace, onClick] = [vi.fn(), vi.fn()];
  render(<Hearing handlers={{ brace }} onClick={onClick} />);
  await userEvent.click(screen.getByRole('button'));
  await userEvent.keyboard('{Enter}');
  expect([brace.mock.calls.length, onClick.mock.calls.length]).toEqual([1, 1]);
  await userEvent.keyboard('{Tab}{Tab}{Enter}');
  expect([brace.mock.calls.length, onClick.mock.calls.length]).toEqual([1, 2]);
});

test('a trackpad’s pinch zooms a map and not the page, which keeps it elsewhere', () => {
  const zoomBy = vi.fn();
  const Board = () => <main {...useGestures({ zoomBy, panBy() {} })} />;
  render(<Board />);
  const isLeftToPage = (target) => fireEvent.wheel(target, { ctrlKey: true, deltaY: 5 });
  expect([isLeftToPage(screen.getByRole('main')), isLeftToPage(document.body)]).toEqual([false, true]);
  expect(zoomBy).toHaveBeenCalledOnce();
});
