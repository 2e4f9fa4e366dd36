import { useMemo, useState } from 'react';
import { clamp } from '../../kernel/vector';
import { type Box, centreOf, type Point } from './geometry';
import { eased, Tween } from './tween';

const GLIDE = eased(220, 1);

/** Its point is where the world's origin lies in the window. As a pose, it lets a painter work in the world's units. */
export interface Camera extends Point {
  /** Pixels to one unit of the world: a cell, a room or a foot. */
  scale: number;
  /** The part of the window that it shows the world in, and the point of the world in the middle of that. */
  frame: Box;
  centre: Point;
}

/** On whole pixels, so that sprites and words stay sharp. */
export function cameraOn(centre: Point, frame: Box, scale: number): Camera {
  const { x, y } = centreOf(frame);
  return { x: Math.round(x - centre.x * scale), y: Math.round(y - centre.y * scale), scale, frame, centre };
}

export function toWindow(camera: Camera, { x, y }: Point): Point {
  return { x: camera.x + x * camera.scale, y: camera.y + y * camera.scale };
}

export function toWorld(camera: Camera, { x, y }: Point): Point {
  return { x: (x - camera.x) / camera.scale, y: (y - camera.y) / camera.scale };
}

/** What a screen lets its camera do. */
interface CameraLimits {
  zoom: { least: number; most: number };
  /** Where it looks until it is dragged. */
  home: Point;
  /** For a camera that follows its home: when this number changes, it goes back there. It zooms about its middle. */
  moves?: number;
}

export interface Steering {
  /** Keeps what is at this point of the window where it is. */
  zoomBy: (factor: number, about?: Point) => void;
  panBy: (pixels: Point) => void;
}

/** What the player has asked for, and at which count of `moves`. */
interface Aim {
  zoom: number;
  centre?: Point;
  moves?: number;
}

/** A camera that the player steers. `place` gives the nearest one that the screen allows. */
export function useCamera<Placed extends Camera>(
  limits: CameraLimits,
  place: (centre: Point, zoom: number) => Placed,
): [Placed, Steering] {
  const { home, moves } = limits;
  const [aim, setAim] = useState<Aim>({ zoom: 1 });
  const centreFor = (held: Aim) => (held.centre && held.moves === moves ? held.centre : home);
  const { x, y } = centreFor(aim);
  const camera = useMemo(() => place({ x, y }, aim.zoom), [place, x, y, aim.zoom]);

  const zoomBy: Steering['zoomBy'] = (factor, about = centreOf(camera.frame)) =>
    setAim((old) => {
      const zoom = clamp(old.zoom * factor, limits.zoom.least, limits.zoom.most);
      if (moves !== undefined) return { ...old, zoom };
      const held = toWorld(place(centreFor(old), old.zoom), about);
      const { scale, frame } = place(held, zoom);
      const middle = centreOf(frame);
      const centre = { x: held.x + (middle.x - about.x) / scale, y: held.y + (middle.y - about.y) / scale };
      return { zoom, centre };
    });

  const panBy: Steering['panBy'] = (pixels) =>
    setAim((old) => {
      const { centre, scale } = place(centreFor(old), old.zoom);
      return { ...old, centre: { x: centre.x - pixels.x / scale, y: centre.y - pixels.y / scale }, moves };
    });

  return [camera, { zoomBy, panBy }];
}

/** Slides the picture after a camera that has moved. A change of scale shows at once. */
export class CameraGlide {
  shown: Camera;
  readonly #x: Tween;
  readonly #y: Tween;

  constructor(camera: Camera) {
    this.shown = camera;
    this.#x = new Tween(camera.x, GLIDE);
    this.#y = new Tween(camera.y, GLIDE);
  }

  get isMoving(): boolean {
    return this.#x.isMoving || this.#y.isMoving;
  }

  /** Says whether the picture changed. */
  moveTo(target: Camera, elapsedMs: number): boolean {
    const { x, y, scale } = this.shown;
    const ms = scale === target.scale ? elapsedMs : Infinity;
    this.#x.moveTo(target.x, ms);
    this.#y.moveTo(target.y, ms);
    this.shown = { ...target, x: Math.round(this.#x.value), y: Math.round(this.#y.value) };
    return this.shown.x !== x || this.shown.y !== y || target.scale !== scale;
  }
}
