// The sky with no hazard in it, which is all that the classic duel needs.
import { paintPlanet, paintSpace } from '../../../art/space';
import type { Box, Size } from '../../../render/geometry';
import type { Pen } from '../../../render/pen/shapes';

export function paintOpenSpace(pen: Pen, size: Size): void {
  const radius = size.width * 0.4;
  paintSpace(pen, size, 'duel');
  paintPlanet(pen, { x: size.width * 0.6, y: size.height * 0.69 + radius }, radius, 'duel');
}

/** The part of the window that rocks drift in and lightning strikes in. */
export function weatherBox(): Box {
  const { width, height } = windowSize();
  return { x: 0, y: 0, width, height: height * 0.67 + 24 };
}

export function windowSize(): Size {
  return { width: window.innerWidth, height: window.innerHeight };
}
