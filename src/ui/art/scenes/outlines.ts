// Common shapes, as SVG path data.
export const ring = (x: number, y: number, across: number, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${across * 2} 0a${across} ${down} 0 1 0 ${-across * 2} 0Z`;

export function slab(x: number, y: number, width: number, height: number, corner = 2): string {
  const [across, down, turn] = [width - corner * 2, height - corner * 2, `a${corner} ${corner} 0 0 1`];
  const right = `h${across}${turn} ${corner} ${corner}v${down}${turn} ${-corner} ${corner}`;
  return `M${x + corner} ${y}${right}h${-across}${turn} ${-corner} ${-corner}v${-down}${turn} ${corner} ${-corner}Z`;
}

/** A doorway or a window with a round head, standing on `y`. */
export const arch = (x: number, y: number, width: number, height: number) =>
  `M${x - width / 2} ${y}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${y}Z`;

/** `count` numbers, evenly spaced, with both ends. */
export const spread = (from: number, to: number, count: number) =>
  Array.from({ length: count }, (_, index) =>
    count === 1 ? (from + to) / 2 : from + ((to - from) * index) / (count - 1),
  );

/** The same outline at each of several places. */
export const repeated = (from: number, to: number, count: number, outline: (at: number) => string) =>
  spread(from, to, count).map(outline).join('');

/** Teeth or rays: corners that lie by turns on an outer circle and an inner one. */
export function spiked(x: number, y: number, outer: number, inner: number, points: number): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / points, index % 2 ? inner : outer];
    return `${x + Math.sin(angle) * reach} ${y - Math.cos(angle) * reach}`;
  });
  return `M${corners.join(' ')}Z`;
}
