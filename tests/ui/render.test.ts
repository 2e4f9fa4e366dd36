import { act, renderHook } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { Random } from '../../src/kernel/random';
import { CameraGlide, cameraOn, toWindow, toWorld, useCamera } from '../../src/ui/render/camera';
import { cachedSprite } from '../../src/ui/render/sprite';
import { eased, steady, Tween } from '../../src/ui/render/tween';
import { VisualEffects } from '../../src/ui/render/visual-effects';
import { useBoardCamera } from '../../src/ui/screens/battle/board/camera';

const FRAME = { x: 100, y: 50, width: 800, height: 600 };

describe('a tween', () => {
  test.each([steady(0.05), eased(70)])('never overshoots, arrives exactly, and then rests', (pace) => {
    const random = Random.fromSeed('tween');
    for (let round = 0; round < 50; round++) {
      const [tween, target] = [new Tween(random.between(-50, 0), pace), random.between(1, 50)];
      do {
        expect(tween.moveTo(target, random.between(1, 250))).toBe(true);
        expect(tween.value).toBeLessThanOrEqual(target);
      } while (tween.isMoving);
      expect(tween.value).toBe(target);
      expect(tween.moveTo(target, 16)).toBe(false);
    }
  });

  test('goes as far in two short frames as in one long one, and nowhere while paused', () => {
    const [short, long] = [new Tween(0, eased(70)), new Tween(0, eased(70))];
    for (const ms of [10, 0, 10]) short.moveTo(1, ms);
    long.moveTo(1, 20);
    expect(short.value).toBeCloseTo(long.value, 10);
  });

  test('turns the short way round', () => {
    const tween = new Tween(3, steady(1));
    tween.turnTo(-3, 1);
    expect(tween.value).toBeCloseTo(Math.PI * 2 - 3);
  });
});

test('effects move until the last has had its delay and its life', () => {
  const effects = new VisualEffects();
  effects.add({ delayMs: 50, lifeMs: 100, paint() {} });
  effects.advance(149);
  expect(effects.isMoving).toBe(true);
  effects.advance(1);
  expect(effects.isMoving).toBe(false);
});

describe('the sprite cache', () => {
  test.each(['name', {}])('paints once for the key %o, and again after a lost context', (key) => {
    const make = vi.fn(() => ({}));
    expect(cachedSprite(key, make)).toBe(cachedSprite(key, make));
    document.dispatchEvent(new Event('contextrestored'));
    cachedSprite(key, make);
    expect(make).toHaveBeenCalledTimes(2);
  });

  test('lets go of what is not used, and keeps what is', () => {
    const get = (key) => cachedSprite(key, () => ({}));
    const [used, unused] = [get('used'), get('unused')];
    for (let index = 0; index < 1000; index++) for (const key of ['used', `other ${index}`]) get(key);
    expect(get('used')).toBe(used);
    expect(get('unused')).not.toBe(unused);
  });
});

describe('the camera', () => {
  test('zooms about the pointer, pans with a drag, and stops at the edge of the board', () => {
    const { result } = renderHook(() => useBoardCamera(FRAME, 100, 75));
    const pointer = { x: 400, y: 300 };
    const held = toWorld(result.current[0], pointer);
    const { scale } = result.current[0];
    act(() => result.current[1].zoomBy(4, pointer));
    act(() => result.current[1].panBy({ x: 30, y: -20 }));
    expect(result.current[0].scale).toBeGreaterThan(scale * 3);
    const { x, y } = toWindow(result.current[0], held);
    expect(Math.hypot(x - 430, y - 280)).toBeLessThan(1);
    act(() => result.current[1].panBy({ x: 9999, y: 9999 }));
    const [camera] = result.current;
    expect([camera.x, camera.y]).toEqual([camera.frame.x, camera.frame.y]);
  });

  test('stays where it is dragged until what it follows moves', () => {
    const place = (centre, zoom) => cameraOn(centre, FRAME, 100 * zoom);
    const { result, rerender } = renderHook(
      (moves) => useCamera({ zoom: { least: 1, most: 2 }, home: { x: moves, y: 0 }, moves }, place),
      { initialProps: 0 },
    );
    act(() => result.current[1].panBy({ x: 0, y: 200 }));
    act(() => result.current[1].zoomBy(5, { x: 0, y: 0 }));
    expect(result.current[0]).toMatchObject({ centre: { x: 0, y: -2 }, scale: 200 });
    rerender(1);
    expect(result.current[0]).toMatchObject({ centre: { x: 1, y: 0 }, scale: 200 });
  });

  test('glides to a new place, but jumps to a new scale', () => {
    const glide = new CameraGlide(cameraOn({ x: 0, y: 0 }, FRAME, 100));
    expect(glide.moveTo(cameraOn({ x: 1, y: 0 }, FRAME, 100), 220)).toBe(true);
    expect([glide.shown.x, glide.isMoving]).toEqual([437, true]);
    const closer = cameraOn({ x: 1, y: 0 }, FRAME, 150);
    glide.moveTo(closer, 0);
    expect([glide.shown, glide.isMoving]).toEqual([closer, false]);
  });
});
