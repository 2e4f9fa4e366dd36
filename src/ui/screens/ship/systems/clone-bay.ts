import { Dna } from 'lucide-react';
import { __iconData as roomIcon } from 'lucide-react/icons/dna';
import { CLONE_GRACE_SECONDS, CLONE_SECONDS } from '../../../../sims/ship/systems/clone-bay';
import { beeps, SOUNDS } from '../../../audio/sounds';
import { secondsIn } from '../../../shell/game/clock';
import { wordsFor } from '../side-words';
import { byBars, defineDisplay } from './define';

const COLOUR = '#b6f06a';
const BIRTH = beeps('sine', [196, 262, 247, 330, 392, 523], 0.08, 0.18);

export const cloneBay = defineDisplay({
  id: 'clone_bay',
  colour: COLOUR,
  Icon: Dna,
  roomIcon,
  help: () =>
    `Returns the dead in ${byBars(CLONE_SECONDS)} s each, a level less skilled. If it stops for ${CLONE_GRACE_SECONDS} s, those waiting are lost. It heals nobody, and cannot reach an away team.`,
  readout({ level }, { clones: [next] }) {
    if (next?.stepsToLoss) return `lost ${secondsIn(next.stepsToLoss)}`;
    if (next?.stepsToReturn) return `in ${secondsIn(next.stepsToReturn)}`;
    return level > 0 ? 'ready' : 'off';
  },
  barsBuy: (bars) => `clones in ${CLONE_SECONDS[bars]} s`,
  needsCrewWork: true,
  powerAction: 'system5',
  controls: null,
  paint: {},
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
