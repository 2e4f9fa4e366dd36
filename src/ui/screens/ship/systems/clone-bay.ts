import { Dna } from 'lucide-react';
import { __iconData as roomIcon } from 'lucide-react/icons/dna';
import { CLONE_GRACE_SECONDS, CLONE_SECONDS } from '../../../../sims/ship/systems/clone-bay';
import { beeps, SOUNDS } from '../../../audio/sounds';
import { secondsIn } from '../../../shell/game/clock';
import { wordsFor } from '../side-words';
import { byBars, defineDisplay } from './define';
import type { ShipSummary, SystemSummary } from '../../../../sims/ship/view/summary';
import { type Box, centreOf } from '../../../render/geometry';
import { disc, faded, INK, type Pen, posed, rectangle, shape } from '../../../render/pen/shapes';
import { PALETTE } from '../../../theme/palette';

const COLOUR = '#b6f06a';
const TANK = { x: -12, y: -17, width: 24, height: 34 };
const CAPS = 'M-14-20H14V-15H-14ZM-14 15H14V20H-14Z';
const BODY = 'M0-13A3.5 3.5 0 1 0 .1-13ZM-6-5H6L7 4H4V13H1V6H-1V13H-4V4H-7Z';
const BIRTH = beeps('sine', [196, 262, 247, 330, 392, 523], 0.08, 0.18);

export const cloneBay = defineDisplay({
  id: 'clone_bay',
  colour: COLOUR,
  Icon: Dna,
  roomIcon,
  gist: 'Brings dead crew back, less skilled. It heals nobody.',
  help: () =>
    `Returns the dead in ${byBars(CLONE_SECONDS, ' s')} each, a level less skilled. If it stops for ${CLONE_GRACE_SECONDS} s, those waiting are lost. It heals nobody, and cannot reach an away team.`,
  readout({ level }, { clones: [next] }) {
    if (next?.stepsToLoss) return `lost ${secondsIn(next.stepsToLoss)}`;
    if (next?.stepsToReturn) return `in ${secondsIn(next.stepsToReturn)}`;
    return level > 0 ? 'ready' : 'off';
  },
  barsBuy: (bars) => `clones in ${CLONE_SECONDS[bars]} s`,
  needsCrewWork: true,
  powerAction: 'system5',
  controls: null,
  paint: { room: paintTank },
  events: {
    crew_cloned: ({ side, name }) => ({
      log:
        side === 'player'
          ? [`${name} steps out of the Clone bay.`, 'power']
          : ['They clone one of their crew.', 'warn'],
      sounds: [BIRTH],
      effects: ({ ring }) => [ring('clone_bay', COLOUR, 70)],
    }),
    clone_failing: ({ side, name }) =>
      side === 'player'
        ? { log: [`${name}'s clone is failing.`, 'warn'], sounds: [SOUNDS.alarm] }
        : { log: null, sounds: [] },
    clone_lost: ({ side, name }) => ({
      log: [side === 'player' ? `${name} is lost for good.` : 'They lose a clone.', wordsFor(side).loss],
      sounds: side === 'player' ? [SOUNDS.knell] : [],
    }),
  },
});

/** It fills as the clone in it grows, and turns red while that is failing. */
function paintTank(pen: Pen, box: Box, system: SystemSummary, steps: number, { clones }: ShipSummary): void {
  const next = system.id === 'clone_bay' && clones?.[0];
  if (!next) return;
  const colour = next.stepsToLoss ? PALETTE.harm : COLOUR;
  const depth = TANK.height * next.growth;
  posed(pen, centreOf(box), () => {
    rectangle(pen, TANK, { fill: INK, stroke: colour, lineWidth: 1.5 });
    rectangle(pen, { ...TANK, y: TANK.y + TANK.height - depth, height: depth }, { fill: faded(colour, 0.45) });
    posed(pen, { scale: 0.4 + 0.6 * next.growth }, () => shape(pen, BODY, { fill: colour }));
    if (next.stepsToReturn)
      for (const x of [-9, 9]) disc(pen, { x, y: 14 - ((steps / 3 + x + 9) % 28) }, 1.3, { fill: PALETTE.text });
    shape(pen, CAPS, { fill: PALETTE.dim });
  });
}
