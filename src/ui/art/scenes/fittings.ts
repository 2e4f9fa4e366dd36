// Small parts that many subjects and props share.
import type { Corner } from '../../render/geometry';
import type { Keeper } from './anchors';
import type { Brush } from './brush';
import { BRASS, COLD, darker, FIRE, IRON, LAMP, lighter, mixed, STEEL } from './colours';
import { repeated, ring, slab, spread } from './outlines';

export function porthole(b: Brush, x: number, y: number, radius = 11, light = LAMP): void {
  b.ball(x, y, radius + 4, BRASS);
  b.pane(ring(x, y, radius), y - radius, y + radius, light);
  b.glow(x, y, radius * 2.8, light, 0.35);
}

/** A row of small windows, a few of them dark. */
export function windows(b: Brush, from: number, to: number, y: number, count: number, size = 10, light = LAMP): void {
  const pane = (x: number) => slab(x - size / 2, y, size, size * 1.2, size / 5);
  const dark = spread(from, to, count).filter(() => b.any(0, 1) < 0.18);
  b.pane(repeated(from, to, count, pane), y, y + size * 1.2, light);
  b.flat(dark.map(pane).join(''), '#1a2438');
  b.glow((from + to) / 2, y + size / 2, size * 2.2, light, 0.25, Math.max(1, (to - from) / size / 3));
}

export function rivets(b: Brush, from: number, to: number, y: number): void {
  const dots = repeated(from, to, Math.round((to - from) / 14), (x) => ring(x, y, 1.5));
  b.flat(dots, '#00000066');
}

/** A nozzle that points right, from `x`. */
export function engine(b: Brush, x: number, y: number, size: number, flame = COLD): void {
  b.glow(x + size * 2.5, y, size * 1.05, flame, 1, 1.7);
  b.glow(x + size * 2.3, y, size * 0.55, '#ffffff', 0.8, 2);
  const bell = `M${x} ${y - size * 0.6}l${size * 2} ${-size * 0.4}v${size * 2}l${-size * 2} ${-size * 0.4}Z`;
  b.wash(bell, y - size, y + size, [IRON, lighter(STEEL), STEEL, darker(IRON)]);
  b.ink(bell);
  b.tube(x + size * 2 - 3, y - size - 1, 8, size * 2 + 2, IRON, 3);
}

export function aerial(b: Brush, x: number, y: number, height: number, light: string): void {
  b.rod(`M${x} ${y}v${-height}m-9 ${height * 0.3}h18m-15 9h12`, 2, STEEL);
  b.lamp(x, y - height, 3.5, light);
}

/** A lattice beam between two points. */
export function girder(b: Brush, from: Corner, to: Corner, width: number, colour: string): void {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(across, down);
  const bays = spread(0, length, Math.round(length / width) + 1);
  b.at(...from, 1, Math.atan2(down, across), () => {
    b.rod(`M${bays.map((x, bay) => `${x} ${((bay % 2) - 0.5) * width}`).join(' ')}`, 2, darker(colour, 0.2));
    b.rod(`M0 ${-width / 2}H${length}M0 ${width / 2}H${length}`, 3.5, colour);
  });
}

export function solarPanel(b: Brush, x: number, y: number, width: number, height: number): void {
  b.wash(slab(x, y, width, height), y, y + height, ['#4f94dc', '#14305a']);
  const rows = repeated(y, y + height, Math.round(height / 14) + 1, (at) => `M${x} ${at}h${width}`);
  b.ink(rows + repeated(x, x + width, Math.round(width / 18) + 1, (at) => `M${at} ${y}v${height}`), 1, '#8fd0ff66');
  b.ink(slab(x, y, width, height));
}

/** Slanted stripes, for a hazard or a barrier. */
export function stripes(
  b: Brush,
  x: number,
  y: number,
  width: number,
  height: number,
  colours: [string, string],
): void {
  const band = slab(x, y, width, height);
  b.flat(band, colours[0]);
  const count = Math.round((width + height) / 28) + 1;
  const bars = repeated(
    x - height,
    x + width,
    count,
    (at) => `M${at} ${y + height}l${height} ${-height}h14l${-height} ${height}Z`,
  );
  b.within(band, () => b.flat(bars, colours[1]));
  b.ink(band, 1.6);
}

export function boulder(b: Brush, x: number, y: number, size: number, colour: string): void {
  const shades = [0.55, 0.62, 0.45, 0.22, 0, 0.08, 0.32];
  const corners = shades.map((_, index) => {
    const [angle, reach] = [index * 0.9 + b.any(0, 0.4), size * b.any(0.8, 1.08)];
    return `${x + Math.cos(angle) * reach} ${y + Math.sin(angle) * reach * 0.88}`;
  });
  const peak = `${x - size * 0.2} ${y - size * 0.2}`;
  b.flat(`M${corners.join(' ')}Z`, darker(colour));
  shades.forEach((shade, index) =>
    b.flat(
      `M${peak} ${corners[index]} ${corners[(index + 1) % corners.length]}Z`,
      darker(lighter(colour, 0.15), shade),
    ),
  );
  b.ink(`M${corners.join(' ')}Z`, size > 12 ? 2 : 1.2);
}

export function smoke(b: Brush, x: number, y: number, height: number, colour = '#fff3dc', opacity = 0.22): void {
  const sway = b.any(0, 6);
  for (const share of spread(0, 0.95, 14)) {
    const drift = Math.sin(share * 7 + sway) * height * 0.07 * Math.min(1, share * 4) + share * share * height * 0.2;
    b.puff(x + drift, y - share * height, height * (0.07 + share * 0.13), colour, opacity * (1 - share));
  }
}

export function flame(b: Brush, x: number, y: number, height: number, colour = FIRE): void {
  const tongue =
    'M0 0C-34 0-38-30-24-52-22-42-16-40-14-42-18-66-6-84 6-100 4-78 22-68 22-50 26-52 28-58 28-62 42-34 34 0 0 0Z';
  b.glow(x, y - height * 0.4, height, colour, 0.6);
  b.at(x, y, height / 100, b.any(-0.12, 0.12), () => {
    b.wash(tongue, -100, 0, [darker(colour, 0.1), colour, lighter(colour, 0.25)]);
    b.at(0, 0, 0.62, 0, () => b.flat(tongue, colour === FIRE ? LAMP : lighter(colour, 0.55)));
    b.at(0, 0, 0.3, 0, () => b.flat(tongue, '#fffaf0'));
  });
}

export function sparks(b: Brush, x: number, y: number, reach: number, colour = FIRE): void {
  b.glow(x, y, reach * 1.4, colour, 0.9);
  for (const angle of spread(0, 6, 16)) {
    const far = reach * b.any(0.4, 1.3);
    b.at(x, y, 1, angle + b.any(0, 0.4), () => b.ink(`M${far * 0.55} 0H${far}`, 1.6, b.pick(['#ffffff', LAMP])));
  }
}

/** A gun turret that points left, standing on `y`. */
export function turret(b: Brush, x: number, y: number, scale: number, colour: string): void {
  b.at(x, y, scale, 0, () => {
    for (const rise of [-24, -14]) b.at(-16, rise, 1, 0.12, () => b.tube(-58, -3, 62, 7, STEEL));
    b.part('M-30 0-24-24-12-32H22L32-20V0Z', colour);
    b.lamp(8, -17, 2.5, FIRE);
  });
}

/** A small warship far off, facing left. */
export function distantShip(b: Brush, x: number, y: number, scale: number, colour: string, isLit = true): void {
  const hull = mixed(colour, '#16203a', Math.max(0, 0.65 - scale * 0.6));
  b.at(x, y, scale, b.any(-0.06, 0.06) * (isLit ? 1 : 7), () => {
    if (isLit) for (const down of [-5, 11]) b.glow(82, down, 9, FIRE, 1, 2.4);
    b.bit('M22-12 60-42H72L58-10ZM10 16 52 44H66L52 14Z', darker(hull, 0.25), 2);
    b.bit('M-30-8-16-24H26L38-10Z', lighter(hull, 0.1), 2);
    b.bit(
      isLit ? 'M-86-6-40-14H62L72-8V14L60 20H-40L-78 16-58 6Z' : 'M-40-14H62L72-8V14L60 20H-30L-44 10-30 4-52-4Z',
      hull,
      2,
    );
    b.flat('M-28 9H71L60 19H-28Z', darker(hull));
    b.ink(isLit ? 'M-68-4-38-8H60' : 'M-62-8H-44M-58 14H-38', 2.5, isLit ? '#ff5d4c' : hull);
    b.flat(slab(-16, -20, 22, 4) + repeated(-20, 50, 7, (at) => slab(at, 0, 5, 4, 1)), isLit ? LAMP : '#0a101b');
  });
}

/** A lit window with someone at it, `height` tall from the middle of its sill. */
export function cockpit(b: Brush, glass: string, [x, y]: Corner, height: number, keeper?: Keeper, light = LAMP): void {
  b.pane(glass, y - height, y, light);
  b.within(glass, () =>
    b.at(x - height / 2, y - height, height / 100, 0, () => {
      if (keeper) keeper();
      else b.flat(`${ring(50, 48, 18, 20)}M14 104Q16 72 50 72T86 104Z`, '#2a2038bb');
    }),
  );
  b.ink(glass, 2.4);
}

/** Stands on 0, 0, over something of this size. */
export function glassCase(b: Brush, width: number, height: number): void {
  const [reach, top] = [width / 2 + 3, -height - 12];
  const bend = Math.min(reach, 56);
  const glass = `M${-reach} 0V${top + bend}q0 ${-bend} ${bend} ${-bend}H${reach - bend}q${bend} 0 ${bend} ${bend}V0Z`;
  b.wash(glass, top, 0, ['#bfeaff38', '#7fdcff10']);
  b.ink(glass, 1.6, '#bfeaffcc');
  b.ink(`M${8 - reach} ${top + bend}q0 ${8 - bend} ${bend * 0.7} ${9 - bend}`, 3, '#ffffff88');
  b.tube(-reach - 3, -4, reach * 2 + 6, 9, BRASS, 3);
}
