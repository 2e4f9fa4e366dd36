import { Shield } from 'lucide-react';
import { __iconData as roomIcon } from 'lucide-react/icons/shield';
import { counted } from '../../../../kernel/words';
import { BARS_PER_LAYER, LAYER_RETURN_STEPS, ODD_BAR_SPEED } from '../../../../sims/ship/systems/shields';
import { SOUNDS } from '../../../audio/sounds';
import { secondsIn } from '../../../shell/game/clock';
import { PALETTE } from '../../../theme/palette';
import { SIDE_COLOURS } from '../../../theme/ship-colours';
import { wordsFor } from '../side-words';
import { defineDisplay } from './define';

export const shields = defineDisplay({
  id: 'shields',
  colour: PALETTE.ours,
  Icon: Shield,
  roomIcon,
  help: ({ shieldBanking }) =>
    `Every ${BARS_PER_LAYER} bars hold a layer, and a layer stops one hit. One returns every ${secondsIn(LAYER_RETURN_STEPS)}${shieldBanking ? '' : `, or ${ODD_BAR_SPEED} times as fast with an odd bar`}.`,
  readout: (_, { maxShields }) => counted(maxShields, 'layer'),
  barsBuy: (bars) =>
    counted(Math.floor(bars / BARS_PER_LAYER), 'layer') + (bars % BARS_PER_LAYER > 0 ? ', back sooner' : ''),
  needsCrewWork: false,
  powerAction: 'system2',
  controls: null,
  paint: {},
  events: {
    shield_restored: ({ side }, { rules }) => ({
      log: rules.aiming ? null : [`${wordsFor(side).Whose} shields gain a layer.`, 'dim'],
      sounds: side === 'player' ? [SOUNDS.shieldBack] : [],
      effects: ({ ripple }) => [ripple(SIDE_COLOURS[side])],
    }),
  },
});
