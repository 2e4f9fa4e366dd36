import { Cross } from 'lucide-react';
import { __iconData as roomIcon } from 'lucide-react/icons/cross';
import { MEDBAY_HEALING } from '../../../../sims/ship/systems/medbay';
import { PALETTE } from '../../../theme/palette';
import { byBars, defineDisplay } from './define';

export const medbay = defineDisplay({
  id: 'medbay',
  colour: PALETTE.power,
  Icon: Cross,
  roomIcon,
  gist: 'Heals the crew who stand in it.',
  help: () => `Heals those inside by ${byBars(MEDBAY_HEALING, ' health a second')}.`,
  readout: (_, { healing }) => (healing > 0 ? `+${Number(healing.toFixed(1))} /s` : 'off'),
  barsBuy: (bars) => `heals ${MEDBAY_HEALING[bars]} a second`,
  needsCrewWork: true,
  powerAction: 'system5',
  controls: null,
  paint: {},
  events: {},
});
