import { expect, test, vi } from 'vitest';
import { range } from '../../src/kernel/lists';
import { Random } from '../../src/kernel/random';
import * as placer from '../../src/ui/render/label-placer';
import { Labels } from '../../src/ui/render/labels';
import * as text from '../../src/ui/render/pen/text';

const BOUNDS = { x: 10, y: 20, width: 300, height: 160 };
const STEP = 6;

const apart = (a, b) =>
  Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height) > -0.01;
const isInside = ({ x, y, width, height }) => x >= 10 && y >= 20 && x + width < 310.01 && y + height < 180.01;
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function anyBox(random, width, height) {
  const upTo = (most) => random.next() * most;
  return { x: upTo(300), y: upTo(180), width: 10 + upTo(width), height: 10 + upTo(height) };
}

/** By trying every place on a grid. */
function freePlaces(spot, reach, taken) {
  const shifts = range(Math.floor((reach * 2) / STEP) + 1).map((step) => step * STEP - reach);
  return shifts
    .flatMap((x) => shifts.map((y) => ({ ...spot, x: spot.x + x, y: spot.y + y })))
    .filter((box) => distance(box, spot) <= reach && isInside(box) && taken.every((other) => apart(box, other)));
}

test('each label takes the nearest place that hides nothing, and goes without only if there is none', () => {
  const seen = new Set();
  for (const seed of range(60)) {
    const random = Random.fromSeed(`labels ${seed}`);
    const keepClear = range(seed % 12).map(() => anyBox(random, 70, 70));
    const requests = range(12).map(() => ({
      spots: [anyBox(random, 90, 12)],
      reach: random.pick([0, 12, 60]),
      covers: random.pick(['never', 'if_it_must', 'freely']),
    }));
    const boxes = placer.placeLabels(requests, keepClear, BOUNDS);
    for (const [index, { spots, reach, covers }] of requests.entries()) {
      const [box, [spot], earlier] = [boxes[index], spots, boxes.slice(0, index).filter(Boolean)];
      const isClear = box && keepClear.every((other) => apart(box, other));
      const mayCover = covers === 'freely' || (covers === 'if_it_must' && !isClear);
      const taken = mayCover ? earlier : [...earlier, ...keepClear];
      const moved = box ? distance(box, spot) : Infinity;
      const faults = {
        hides: box !== null && !taken.every((other) => apart(box, other)),
        strays: box !== null && (moved > reach || !isInside(box)),
        missesNearer: freePlaces(spot, reach, taken).some((other) => distance(other, spot) < moved - 0.01),
        coversNeedlessly:
          covers === 'if_it_must' && !isClear && freePlaces(spot, reach, [...earlier, ...keepClear]).length > 0,
      };
      expect(faults, `seed ${seed}, label ${index}`).toEqual({
        hides: false,
        strays: false,
        missesNearer: false,
        coversNeedlessly: false,
      });
      seen.add(box ? `${moved > 0} ${isClear}` : 'none');
    }
  }
  expect(seen.size).toBe(5);
});

test('a name takes its second spot rather than stray from its first', () => {
  const [above, below] = [50, 100].map((y) => ({ x: 100, y, width: 40, height: 12 }));
  const request = { spots: [above, below], reach: 60, covers: 'never' };
  expect(placer.placeLabels([request, request], [], BOUNDS)).toEqual([above, below]);
});

const tagOf = (words) => ({
  kind: 'tag',
  words,
  colour: '#ffffff',
  spots: [{ x: 150, y: 100 }],
  reach: 50,
  covers: 'never',
});

test('a countdown is placed once, and again only when its length changes', () => {
  const place = vi.spyOn(placer, 'placeLabels');
  const labels = new Labels();
  for (const words of ['12 s', '12 s', '11 s', '10 s', '9 s', '8 s']) labels.paint({}, [tagOf(words)], [], BOUNDS);
  expect(place).toHaveBeenCalledTimes(2);
});

test('numbers that start from one point keep clear of a tag there, and of each other', () => {
  vi.spyOn(text, 'widthOf').mockReturnValue(20);
  const written = vi.spyOn(text, 'label').mockReturnValue();
  const labels = new Labels();
  const numbers = range(3).map(() =>
    labels.float({ x: 150, y: 100, words: '-1', colour: '#ffffff', size: 18, rise: 9 }),
  );
  labels.paint({}, [tagOf('86%')], [], BOUNDS);
  for (const number of numbers) number.paint({}, 0.5);
  const boxes = [{ x: 150, y: 100 }, ...written.mock.calls.map(([, , at]) => at)].map((at) => ({
    ...at,
    width: 20,
    height: 18,
  }));
  expect(boxes.map((box) => boxes.filter((other) => !apart(box, other)).length)).toEqual([1, 1, 1, 1]);
});
