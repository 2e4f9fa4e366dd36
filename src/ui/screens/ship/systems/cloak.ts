import { EyeOff } from 'lucide-react';
import { __iconData as roomIcon } from 'lucide-react/icons/eye-off';
import { CLOAK_SECONDS, CLOAK_EVASION_PERCENT } from '../../../../sims/ship/systems/cloak';
import { EFFECT_RECHARGE_SECONDS } from '../../../../sims/ship/combat/recharge';
import type { ShipSummary } from '../../../../sims/ship/view/summary';
import type { Hull } from '../../../art/hull/hull-shape';
import { SOUNDS, type Voice } from '../../../audio/sounds';
import { type Pen, polygon } from '../../../render/pen/shapes';
import { wordsFor } from '../side-words';
import { byBars, defineDisplay, readiness } from './define';

const COLOUR = '#8fa8ff';
const DASHES = [46, 30];
const END_SOUND: Voice[] = [{ wave: 'sine', hertz: [90, 900], seconds: 0.6, gain: 0.2 }];

export const cloak = defineDisplay({
  id: 'cloak',
  colour: COLOUR,
  Icon: EyeOff,
  roomIcon,
  gist: 'Hides the ship for a moment, so that most shots miss.',
  help: () =>
    `+${CLOAK_EVASION_PERCENT}% evasion for ${byBars(CLOAK_SECONDS, ' s')}. Recharges in ${EFFECT_RECHARGE_SECONDS} s, while it has power.`,
  readout: readiness,
  barsBuy: (bars) => `hides for ${CLOAK_SECONDS[bars]} s`,
  needsCrewWork: false,
  powerAction: 'system9',
  controls: { place: 30, buttons: [{ name: 'Cloak', action: 'cloak', order: { kind: 'cloak' } }] },
  paint: { hull: paintOutline },
  events: {
    cloak_started: ({ side }) => ({
      log: [`${wordsFor(side).We} cloak.`, 'ion'],
      sounds: [SOUNDS.cloak],
      effects: ({ ripple }) => [ripple(COLOUR)],
    }),
    cloak_ended: () => ({ log: null, sounds: [END_SOUND], effects: ({ ripple }) => [ripple(COLOUR)] }),
  },
});

/** Light creeps round the edge of a hull that has faded from sight. */
function paintOutline(pen: Pen, hull: Hull, { cloaked }: ShipSummary, steps: number): void {
  if (!cloaked) return;
  pen.setLineDash(DASHES);
  pen.lineDashOffset = steps;
  polygon(pen, hull.outline, { stroke: COLOUR, lineWidth: 2 });
  pen.setLineDash([]);
  pen.lineDashOffset = 0;
}
