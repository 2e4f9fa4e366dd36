import { act, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, onTestFinished } from 'vitest';
import { startNavigation } from '../../src/store/navigation/navigation';
import { tick } from '../../src/store/game/store';
import { App } from '../../src/ui/App';
import { openersOf } from '../title-controls';

const FRAME_MS = 250;

/** Shows the app at an address. No frame loop runs: time passes only in `playSeconds`. */
export async function openApp(search = '', historyState = null) {
  history.replaceState(historyState, '', `/${search}`);
  onTestFinished(startNavigation());
  render(<App />);
  await loaded();
  return userEvent.setup();
}

export async function loaded(): Promise<void> {
  await waitFor(() => expect(screen.queryByText('Warming the reactor…')).toBeNull());
  // A screen subscribes to the store in effects, which may still be pending. Any render runs them first.
  render(null);
}

export function playSeconds(seconds: number): void {
  act(() => {
    for (let ms = 0; ms < seconds * 1000; ms += FRAME_MS) tick(FRAME_MS);
  });
}

export function button(name: string | RegExp): HTMLElement {
  return screen.getByRole('button', { name });
}

/** A control of the title screen, with the menu that holds it opened. */
export async function onTitle(user, name: string): Promise<HTMLElement> {
  for (const opener of openersOf(name)) await user.click(await screen.findByRole('button', { name: opener }));
  return screen.findByRole('button', { name });
}

export function meterValue(name: string): number {
  return Number(screen.getByRole('meter', { name }).getAttribute('aria-valuenow'));
}
