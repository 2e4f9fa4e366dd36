import { BatteryCharging } from 'lucide-react';
import { __iconData as roomIcon } from 'lucide-react/icons/battery-charging';
import { BURST_BARS, BURST_SECONDS, FILL_SECONDS, MOST_STORED_BARS } from '../../../../sims/ship/systems/capacitor';
import type { ShipSummary, SystemSummary } from '../../../../sims/ship/view/summary';
import type { Hull } from '../../../art/hull/hull-shape';
import { beeps, SOUNDS, type Voice } from '../../../audio/sounds';
import type { Box } from '../../../render/geometry';
import { meter, type Pen, polygon } from '../../../render/pen/shapes';
import { secondsIn } from '../../../shell/game/clock';
import { wordsFor } from '../side-words';
import { byBars, defineDisplay } from './define';

const COLOUR = '#e4ff5e';
const SPARKS = [10, 44];
const FULL_SOUND = beeps('triangle', [660, 660, 990], 0.06, 0.14);
const BURST_SOUND: Voice[] = [
  { wave: 'sawtooth', hertz: [80, 640], seconds: 0.6, gain: 0.14 },
  { wave: 'noise', hertz: [7000, 2500], seconds: 0.25, gain: 0.2 },
];

export const capacitor = defineDisplay({
  id: 'capacitor',
  colour: COLOUR,
  Icon: BatteryCharging,
  roomIcon,
  gist: 'Stores spare power, and gives it back in a burst.',
  help: () =>
    `Starts full, and stores power that is left spare: one bar refills it in ${FILL_SECONDS} s, and up to ${MOST_STORED_BARS} count. A burst adds ${byBars(BURST_BARS, ' bars')}, for ${BURST_SECONDS} s when full. They go where the last burst's were.`,
  readout: ({ charge, effectSteps }) => (effectSteps > 0 ? secondsIn(effectSteps) : `${Math.floor(charge * 100)}%`),
  barsBuy: (bars) => `a burst of ${BURST_BARS[bars]} bars`,
  needsCrewWork: false,
  powerAction: null,
  // Its button is its column in the power panel.
  controls: null,
  paint: {
    hull: paintSparks,
    room: paintStore,
    tag: ({ side, extraPower }) => (side === 'enemy' && extraPower ? `Burst +${extraPower}` : null),
  },
  events: {
    capacitor_full: ({ side }) => ({ log: null, sounds: side === 'player' ? [FULL_SOUND] : [] }),
    burst_started: ({ side, bars }) => ({
      log: [`${wordsFor(side).Whose} Capacitor bursts: +${bars} bars.`, 'warn'],
      sounds: [BURST_SOUND],
      effects: ({ ring }) => [ring('capacitor', COLOUR, 140)],
    }),
    burst_ended: ({ side }) => ({ log: [`${wordsFor(side).Whose} burst ends.`, 'text'], sounds: [SOUNDS.powerDown] }),
  },
});

function paintSparks(pen: Pen, hull: Hull, { extraPower, cloaked }: ShipSummary, steps: number): void {
  if (extraPower === 0 || cloaked) return;
  pen.setLineDash(SPARKS);
  pen.lineDashOffset = -steps * 2;
  polygon(pen, hull.outline, { stroke: COLOUR, lineWidth: 3 });
  pen.setLineDash([]);
  pen.lineDashOffset = 0;
}

function paintStore(pen: Pen, { x, y, width }: Box, { id, charge }: SystemSummary): void {
  if (id === 'capacitor') meter(pen, { x: x + 7, y: y + 5, width: width - 14, height: 3 }, charge, COLOUR);
}
