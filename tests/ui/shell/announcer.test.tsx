import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { announce } from '../../../src/ui/shell/access/announcer';

const said = () => document.body.textContent;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.runAllTimers();
  vi.useRealTimers();
});

test('a flood becomes three lines in their own order, and harm is not lost in it', () => {
  announce('Fire in our Medbay.', 'harm');
  for (let hit = 1; hit <= 50; hit++) announce(`Hit ${hit}.`, 'text');
  announce('Elena moves.', 'dim');
  vi.advanceTimersByTime(300);
  expect(said()).toBe('Fire in our Medbay. Hit 49. Hit 50.');
});

test('later news waits until the last has been said', () => {
  announce('First.', 'text');
  vi.advanceTimersByTime(300);
  announce('Second.', 'harm');
  vi.advanceTimersByTime(3999);
  expect(said()).toBe('First.');
  vi.advanceTimersByTime(1);
  expect(said()).toBe('Second.');
});
