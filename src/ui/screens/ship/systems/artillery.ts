import { createLucideIcon, type IconNode } from 'lucide-react';
import { SHELL } from '../../../../sims/ship/combat/shots';
import { ARTILLERY_SECONDS } from '../../../../sims/ship/systems/artillery';
import type { ShipSummary } from '../../../../sims/ship/view/summary';
import type { Hull } from '../../../art/hull/hull-shape';
import type { Voice } from '../../../audio/sounds';
import type { Point } from '../../../render/geometry';
import { glow } from '../../../render/pen/glow';
import { INK, meter, type Pen, posed } from '../../../render/pen/shapes';
import { stampShape } from '../../../render/stamp';
import { secondsIn } from '../../../shell/game/clock';
import { wordsFor } from '../side-words';
import { byBars, defineDisplay } from './define';

const COLOUR = '#ffcf5c';
const CANNON = [
  ['path', { key: 'barrel', d: 'M5 15a3.5 3.5 0 0 1 1-5.5L19 4l2.5 5-8.5 5' }],
  ['circle', { key: 'wheel', cx: '10', cy: '17', r: '4' }],
  ['path', { key: 'trail', d: 'm10 17-8 4' }],
] satisfies IconNode;
/** It ends at its muzzle. */
const BARREL = 'M-78-11H-52L-46-7H-14V-10H-9V-7H-5V-10H0V10H-5V7H-9V10H-14V7H-46L-52 11H-78Z';
const BARREL_BOX = { x: -80, y: -13, width: 82, height: 26 };
const BORE = { x: -72, y: -2.5, width: 56, height: 5 };
const SOUND: Voice[] = [
  { wave: 'sine', hertz: [110, 28], seconds: 1.1, gain: 0.6 },
  { wave: 'noise', hertz: [1400, 80], seconds: 0.7, gain: 0.5 },
];

export const artillery = defineDisplay({
  id: 'artillery',
  colour: COLOUR,
  Icon: createLucideIcon('cannon', CANNON),
  roomIcon: { node: CANNON },
  gist: 'Fires heavy shells through their shields, by itself.',
  help: () =>
    `Fires by itself every ${byBars(ARTILLERY_SECONDS, ' s')}, at any system: ${SHELL.damage} damage through shields, unless dodged or shot down. It keeps its charge without power, but not if knocked out.`,
  readout: (_, ship) => (ship.artillery?.stepsToFire ? `in ${secondsIn(ship.artillery.stepsToFire)}` : 'off'),
  barsBuy: (bars) => `a shell every ${ARTILLERY_SECONDS[bars]} s`,
  needsCrewWork: false,
  powerAction: 'system11',
  controls: null,
  paint: {
    hull: paintBarrel,
    tag: ({ artillery: gun }) => gun && `Artillery · ${gun.stepsToFire ? secondsIn(gun.stepsToFire) : 'stopped'}`,
  },
  events: {
    artillery_fired: ({ side }) => ({
      log: [`${wordsFor(side).Whose} Artillery fires.`, 'warn'],
      sounds: [SOUND],
      effects: ({ ring }) => [ring('artillery', COLOUR, 110)],
    }),
  },
});

/** In hull units. */
export function artilleryMuzzle({ bow }: Hull): Point {
  return { x: bow.x + BARREL_BOX.width + 4, y: bow.y };
}

/** It runs along the nose, and its bore fills as it loads. */
function paintBarrel(pen: Pen, hull: Hull, { artillery: gun, cloaked }: ShipSummary): void {
  if (!gun || cloaked) return;
  const muzzle = artilleryMuzzle(hull);
  posed(pen, muzzle, () => {
    stampShape(pen, BARREL, BARREL_BOX, { fill: hull.look.metal[0], stroke: INK, lineWidth: 1.5 });
    meter(pen, BORE, gun.charge, COLOUR);
  });
  if (gun.charge > 0.5) glow(pen, muzzle, gun.charge * 26, COLOUR, gun.charge * 2 - 1);
}
