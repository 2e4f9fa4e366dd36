// Planets, moons and stars.
import { range } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { type Corner, FULL_TURN, ORIGIN, type Point, pointToward } from '../../render/geometry';
import { glow } from '../../render/pen/glow';
import { disc, faded, line, oval, type Pen, polygon, posed, ramp, rectangle } from '../../render/pen/shapes';
import { anyBetween } from '../../render/scatter';
import { mixed } from '../scenes/colours';
import { type LandmarkPainter, NIGHT } from './landmark';
import { paintRock } from './weather';

const CROPS = ['#7fa64f', '#c9b455', '#4f7f48', '#a8864a', '#97bb62', '#d8c97a'];
/** The bite out of a shattered planet, from the top of its rim. */
const BITE: Corner[] = [
  [-84, 7],
  [-58, 24],
  [-34, 28],
  [-18, 58],
  [10, 78],
  [28, 48],
  [54, 40],
  [64, 18],
  [98, 10],
  [50, -1],
  [0, -4],
  [-46, -1],
];

function paintHalo(pen: Pen, radius: number, depth: number, colour: string): void {
  const air = pen.createRadialGradient(0, 0, radius, 0, 0, radius + depth);
  air.addColorStop(0, faded(colour, 0.45));
  air.addColorStop(0.3, faded(colour, 0.14));
  air.addColorStop(1, faded(colour, 0));
  disc(pen, ORIGIN, radius + depth / 2, { stroke: air, lineWidth: depth });
}

/** About the origin, lit from above. `surface` is kept within it. */
export function paintGlobe(pen: Pen, radius: number, colour: string, surface: () => void): void {
  const dusk = Math.min(radius * 1.7, 400) - radius;
  paintHalo(pen, radius, Math.min(60, radius * 0.3), colour);
  pen.save();
  disc(pen, ORIGIN, radius, { fill: mixed(colour, NIGHT, 0.18) });
  pen.clip();
  surface();
  const night = [faded(NIGHT, 0), faded(NIGHT, 0.55), faded(NIGHT, 0.96)];
  disc(pen, ORIGIN, radius, { fill: ramp(pen, [-30, -radius], [30, dusk], night) });
  pen.restore();
  const rim = [mixed(colour, '#ffffff', 0.55), faded(colour, 0)];
  disc(pen, ORIGIN, radius, { stroke: ramp(pen, [0, -radius], [0, dusk], rim), lineWidth: 1.8 });
}

export function paintBands(pen: Pen, radius: number, random: Random): void {
  posed(pen, { angle: -0.22 }, () => {
    for (let count = 0; count < 70; count += 1) {
      const at = { x: anyBetween(random, -radius, radius), y: anyBetween(random, -radius, 300 - radius) };
      const fill = random.pick(['#ffffff16', '#04122022']);
      oval(pen, at, radius * anyBetween(random, 0.15, 0.5), anyBetween(random, 2, 10), { fill });
    }
  });
}

export const planet: LandmarkPainter = (pen, colour, random) => {
  const radius = random.between(480, 620);
  posed(pen, { x: random.between(350, 650), y: radius + random.between(380, 430) }, () =>
    paintGlobe(pen, radius, colour, () => paintBands(pen, radius, random)),
  );
};

export const ringedPlanet: LandmarkPainter = (pen, colour, random) => {
  const paintRings = (from: number) => {
    for (const [index, opacity] of [0.2, 0.42, 0.34, 0, 0.46, 0.26, 0.12].entries()) {
      pen.beginPath();
      pen.ellipse(0, 0, 215 + index * 22, 42 + index * 5, 0, from, from + Math.PI);
      pen.strokeStyle = faded(mixed(colour, '#ffffff', 0.25), opacity);
      pen.lineWidth = 7;
      pen.stroke();
    }
  };
  posed(pen, { x: random.between(540, 640), y: random.between(230, 280), angle: -0.3 }, () => {
    paintRings(Math.PI);
    paintGlobe(pen, 150, colour, () => posed(pen, { angle: 0.22 }, () => paintBands(pen, 150, random)));
    paintRings(0);
  });
};

export const shatteredPlanet: LandmarkPainter = (pen, colour, random) => {
  const radius = 470;
  const bite = BITE.map(([x, y]): Corner => [x, y - radius]);
  function crack(from: Point, heading: number, width: number): void {
    if (width < 0.5) return;
    const to = pointToward(from, heading + anyBetween(random, -0.7, 0.7), anyBetween(random, 12, 26));
    const seam = [from, to].map(({ x, y }): Corner => [x, y]);
    line(pen, seam, mixed(colour, NIGHT, 0.75), width * 1.9);
    line(pen, seam, mixed(colour, '#ffffff', 0.3), width * 0.45);
    crack(to, heading, width * 0.84);
    if (random.chance(18)) crack(to, heading + random.pick([-0.9, 0.9]), width * 0.55);
  }
  posed(pen, { x: random.between(520, 600), y: radius + random.between(310, 350) }, () => {
    pen.lineCap = 'round';
    paintGlobe(pen, radius, colour, () => {
      paintBands(pen, radius, random);
      for (const heading of [0.6, 1.45, 2.3]) crack({ x: 10, y: 74 - radius }, heading, 4.6);
    });
    polygon(pen, bite, {
      fill: ramp(pen, [0, -radius], [0, 40 - radius], [mixed(colour, NIGHT, 0.7), mixed(colour, NIGHT, 0.92)]),
    });
    line(pen, bite.slice(0, -3), mixed(colour, '#ffffff', 0.4), 1.6);
    for (const index of range(36)) {
      const out = index / 36;
      const x = anyBetween(random, -1, 1) * (46 + out * 70) - out * out * 90;
      paintRock(pen, { x, y: 20 - radius - out * 200 }, 2 + (1 - out) ** 2 * random.between(3, 16), colour, random);
    }
  });
};

/** Patchwork moons, and the ferry lane between them. */
export const farmMoons: LandmarkPainter = (pen, _, random) => {
  const moons = [
    { x: random.between(520, 600), y: random.between(190, 230), radius: 92 },
    { x: random.between(760, 840), y: random.between(95, 120), radius: 34 },
    { x: random.between(1330, 1400), y: random.between(480, 540), radius: 58 },
  ];
  for (const index of range(34)) {
    const at = { x: 20 + index * 43, y: 300 - Math.sin((index / 34) * 2.6 + 0.1) * 170 };
    disc(pen, at, 1.5, { fill: '#ffe6a8' });
    glow(pen, at, 9, '#ffcf5a', 0.5);
  }
  for (const { radius, ...at } of moons) {
    // Fields shrink towards the rim, as they do on a ball.
    const edge = (step: number) => Math.sin((step / 10 - 0.5) * Math.PI) * radius;
    const paintFields = () => {
      for (const index of range(100)) {
        const [column, row] = [index % 10, Math.floor(index / 10)];
        const [x, y] = [edge(column), edge(row)];
        const field = { x, y, width: edge(column + 1) - x, height: edge(row + 1) - y };
        rectangle(pen, field, { fill: random.pick(CROPS), stroke: '#27452a', lineWidth: 1.2 });
      }
      oval(pen, { x: radius * 0.25, y: -radius * 0.3 }, radius * 0.26, radius * 0.14, { fill: '#4f9ad0' });
    };
    posed(pen, at, () => paintGlobe(pen, radius, '#9fd08a', () => posed(pen, { angle: 0.5 }, paintFields)));
  }
};

export const sun: LandmarkPainter = (pen, _, random) => {
  const radius = 760;
  posed(pen, { x: random.between(420, 620), y: -radius + random.between(200, 240) }, () => {
    paintHalo(pen, radius, 300, '#ff6a1c');
    for (const index of range(9)) {
      const foot = pointToward(ORIGIN, 0.85 + index * 0.17 + anyBetween(random, -0.04, 0.04), radius - 6);
      const [width, height] = [random.between(16, 44), random.between(24, 95)];
      posed(pen, { ...foot, angle: Math.atan2(foot.y, foot.x) + anyBetween(random, -0.3, 0.3) }, () => {
        oval(pen, ORIGIN, height, width, { stroke: '#ff5a1c44', lineWidth: 13 });
        oval(pen, ORIGIN, height, width, { stroke: '#ff8a2caa', lineWidth: 5 });
        oval(pen, ORIGIN, height - 2, width - 2, { stroke: '#ffd98a', lineWidth: 1.4 });
      });
    }
    const fire = pen.createRadialGradient(0, 0, radius - 220, 0, 0, radius);
    fire.addColorStop(0, '#b8380f');
    fire.addColorStop(0.7, '#f07c22');
    fire.addColorStop(1, '#ffd98a');
    disc(pen, ORIGIN, radius, { fill: fire });
    for (let count = 0; count < 90; count += 1) {
      const at = pointToward(ORIGIN, anyBetween(random, 0.7, 2.45), radius - random.between(24, 200));
      oval(pen, at, random.between(8, 26), random.between(3, 8), { fill: random.pick(['#ffe08a30', '#7a1c0830']) });
    }
  });
};

export const eclipse: LandmarkPainter = (pen, colour, random) => {
  const radius = 118;
  posed(pen, { x: random.between(560, 660), y: random.between(210, 250) }, () => {
    glow(pen, ORIGIN, 330, colour, 0.75);
    for (let count = 0; count < 70; count += 1) {
      const reach = radius + random.between(15, 90);
      posed(pen, { angle: random.next() * FULL_TURN }, () =>
        oval(pen, ORIGIN, reach, 16, { fill: faded(mixed(colour, '#ffffff', 0.5), 0.025) }),
      );
    }
    paintHalo(pen, radius, 26, '#ffffff');
    disc(pen, ORIGIN, radius, { fill: '#03050b', stroke: '#eef3ff', lineWidth: 2 });
    const bead = pointToward(ORIGIN, -0.8, radius);
    glow(pen, bead, 70, '#fff0d0');
    glow(pen, bead, 7, '#ffffff', 1, 24);
  });
};
