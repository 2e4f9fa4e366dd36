import { Cpu } from 'lucide-react';
import { __iconData as roomIcon } from 'lucide-react/icons/terminal';
import { range } from '../../../../kernel/lists';
import { HACK_SECONDS } from '../../../../sims/ship/systems/hacking';
import { EFFECT_RECHARGE_SECONDS } from '../../../../sims/ship/combat/recharge';
import { SYSTEMS } from '../../../../sims/ship/systems/list';
import type { SystemSummary } from '../../../../sims/ship/view/summary';
import { beeps } from '../../../audio/sounds';
import type { Box } from '../../../render/geometry';
import { faded, type Pen, rectangle } from '../../../render/pen/shapes';
import { wordsFor } from '../side-words';
import { byBars, defineDisplay, readiness } from './define';

const COLOUR = '#6af0d8';
const SOUND = beeps('square', [1200, 700, 1500, 500, 1000], 0.05, 0.05);

export const hacking = defineDisplay({
  id: 'hacking',
  colour: COLOUR,
  Icon: Cpu,
  roomIcon,
  gist: 'Turns one of their systems against them for a while.',
  help: () =>
    `Turns one enemy system against its ship for ${byBars(HACK_SECONDS, ' s')}. Recharges in ${EFFECT_RECHARGE_SECONDS} s, while it has power.`,
  readout: readiness,
  barsBuy: (bars) => `hacks for ${HACK_SECONDS[bars]} s`,
  needsCrewWork: false,
  powerAction: 'system10',
  controls: {
    place: 40,
    buttons: [
      {
        name: 'Hack',
        action: 'hack',
        order: {
          side: 'enemy',
          prompt: 'the enemy system to hack.',
          commandFor: ({ system, name }) => (system ? { kind: 'hack', system } : `${name} has no system to hack.`),
        },
      },
    ],
  },
  paint: { room: paintBands },
  events: {
    hack_started: ({ side, system }) => ({
      log: [`${wordsFor(side).Whose} ${SYSTEMS[system].name}: hacked.`, wordsFor(side).loss],
      sounds: [SOUND],
      effects: ({ ring }) => [ring(system, COLOUR, 90)],
    }),
    hack_ended: () => ({ log: null, sounds: [] }),
  },
});

function paintBands(pen: Pen, { x, y, width, height }: Box, system: SystemSummary, steps: number): void {
  if (!system.hacked) return;
  for (const band of range(3)) {
    const down = (steps / 70 + band / 3) % 1;
    rectangle(
      pen,
      { x: x + 4, y: y + 4 + down * (height - 11), width: width - 8, height: 3 },
      { fill: faded(COLOUR, 0.6) },
    );
  }
}
