// What lets any prop sit on any subject. The stage is 760 by 520 about its middle, and ships face left.
import type { Corner } from '../../render/geometry';
import type { Brush } from './brush';

export const STAGE = { x: -380, y: -290, width: 760, height: 520 };

export type Span = [from: number, to: number, y: number];

/** Paints the speaker in a square of 100. */
export type Keeper = () => void;

export interface Anchors {
  /** Where things stand: a roof, a floor or the ground. */
  deck: Span;
  /** The middle of a clear stretch of side or back wall. */
  wall: Span;
  /** Where things hang from. */
  eaves: Span;
  /** The foot of a sign. */
  mast: Corner;
  /** How far above its foot a sign is. It hangs, if this is negative. */
  post?: number;
  /** Where the trouble is, when there is some. */
  vent: Corner;
  /** The top of the room above the deck, where it has a roof over it. */
  ceiling?: number;
  /** The most that props are enlarged. A small subject shows them close up. */
  zoom?: number;
  /** Without air, whatever lives on the deck is put under glass. */
  hasAir?: boolean;
}

export interface Subject extends Anchors {
  /** Its colour, unless the scene gives one. */
  colour: string;
  tilt?: number;
  /** Enlarges or shrinks it to fill the stage. */
  size?: number;
  paint(brush: Brush, colour: string, keeper?: Keeper): void;
  /** Painted over the props, as glass is. */
  front?(brush: Brush, colour: string): void;
}

export interface Dressing extends Anchors {
  colour: string;
  keeper?: Keeper;
}

export type PropPainter = (brush: Brush, dressing: Dressing) => void;

export type Prop =
  /** On a deck, its foot is at 0, 0. On a wall or near by, its middle is. */
  | { on: 'deck' | 'wall' | 'near'; width: number; height: number; breathes?: boolean; paint: PropPainter }
  /** These find their own way by the anchors. */
  | { on: 'behind' | 'over'; paint: PropPainter };

const sized =
  (on: 'deck' | 'wall' | 'near') =>
  (width: number, height: number, paint: PropPainter): Prop => ({ on, width, height, paint });

export const onDeck = sized('deck');
export const living = (width: number, height: number, paint: PropPainter): Prop => ({
  on: 'deck',
  width,
  height,
  breathes: true,
  paint,
});
export const onWall = sized('wall');
export const nearBy = sized('near');
export const behind = (paint: PropPainter): Prop => ({ on: 'behind', paint });
export const over = (paint: PropPainter): Prop => ({ on: 'over', paint });
