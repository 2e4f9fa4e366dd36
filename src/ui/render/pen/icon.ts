import { memoised } from '../../../kernel/memo';
import type { Point } from '../geometry';
import { type Pen, posed } from './shapes';

const GRID = 24;

type IconPart = [element: string, attributes: Record<string, string | undefined>];

/** A lucide icon's outline, as SVG elements. */
export interface IconData {
  node: IconPart[];
}

export function icon(pen: Pen, data: IconData, { x, y }: Point, size: number, colour: string): void {
  posed(pen, { x: x - size / 2, y: y - size / 2, scale: size / GRID }, () => {
    pen.strokeStyle = colour;
    pen.lineWidth = 2;
    pen.lineCap = 'round';
    pen.lineJoin = 'round';
    for (const path of pathsOf(data)) pen.stroke(path);
  });
}

const pathsOf = memoised(({ node }: IconData) => node.map(pathOf));

function pathOf([element, attributes]: IconPart): Path2D {
  const number = (name: string) => Number(attributes[name] ?? 0);
  const path = new Path2D(attributes.d);
  switch (element) {
    case 'circle':
      path.arc(number('cx'), number('cy'), number('r'), 0, Math.PI * 2);
      return path;
    case 'rect':
      path.roundRect(number('x'), number('y'), number('width'), number('height'), number('rx'));
      return path;
    case 'line':
      return new Path2D(`M${number('x1')} ${number('y1')}L${number('x2')} ${number('y2')}`);
    case 'polyline':
      return new Path2D(`M${attributes.points}`);
    case 'polygon':
      return new Path2D(`M${attributes.points}Z`);
    default:
      return path;
  }
}
