import { Flame } from 'lucide-react';
import { __iconData as roomIcon } from 'lucide-react/icons/flame';
import { EVASION_PERCENT_PER_BAR, FULL_JUMP_CHARGE, SPOOL_STEPS_PER_BAR } from '../../../../sims/ship/systems/engines';
import { SOUNDS } from '../../../audio/sounds';
import { secondsIn } from '../../../shell/game/clock';
import { PALETTE } from '../../../theme/palette';
import { wordsFor } from '../side-words';
import { defineDisplay } from './define';

export const engines = defineDisplay({
  id: 'engines',
  colour: PALETTE.warn,
  Icon: Flame,
  roomIcon,
  help: ({ engineSpool, jumpDrive }) =>
    `Each bar adds ${EVASION_PERCENT_PER_BAR}% to the chance that a shot misses${engineSpool ? `, and takes ${secondsIn(SPOOL_STEPS_PER_BAR)} to spool up` : ''}.${jumpDrive ? ` The jump drive charges in ${secondsIn(FULL_JUMP_CHARGE)} ÷ bars.` : ''}`,
  readout: (_, { evasion, cannotDodge }) => (cannotDodge ? 'jump only' : `${evasion}% evade`),
  barsBuy: (bars) => `${bars * EVASION_PERCENT_PER_BAR}% evasion`,
  needsCrewWork: false,
  powerAction: 'system3',
  controls: null,
  paint: {},
  events: {
    jump_ready: ({ side }) => ({
      log: [`${wordsFor(side).Whose} jump drive is charged.`, 'text'],
      sounds: side === 'player' ? [SOUNDS.ready] : [],
    }),
  },
});
