import { expect, test } from 'vitest';
import { breakpointsAt } from '../../src/ui/theme/breakpoints';
import { scaleFor } from '../../src/ui/theme/zoom';

const WINDOWS = [844, 932, 1024, 1280, 1366, 1440, 1920, 2560].flatMap((width) =>
  [390, 540, 600, 650, 720, 768, 900, 1080, 1440].map((height) => ({ width, height })),
);

/** What a weapon's name comes to: the folded layout sets it smaller. */
function nameSize(size, textSize) {
  const { zoom } = scaleFor(size, textSize);
  const at = breakpointsAt({ width: size.width / zoom, height: size.height / zoom });
  return zoom * (at['larger-than-tablet'] ? 14 : 12);
}

test('each size of text is larger than the last, in every window', () => {
  const grows = (size) =>
    nameSize(size, 'normal') < nameSize(size, 'large') && nameSize(size, 'large') < nameSize(size, 'largest');
  expect(WINDOWS.filter((size) => !grows(size))).toEqual([]);
});

test('normal text is zoomed only on a large monitor', () => {
  const zoomed = WINDOWS.filter((size) => scaleFor(size, 'normal').zoom !== 1);
  expect(zoomed).toEqual([{ width: 2560, height: 1440 }]);
});

test('a window too small to zoom has larger dialogs instead', () => {
  expect(scaleFor({ width: 390, height: 844 }, 'largest')).toEqual({ zoom: 1, boost: 4 });
});
