import { Navigation } from 'lucide-react';
import { __iconData as roomIcon } from 'lucide-react/icons/navigation';
import { AUTOPILOT_SHARE, PILOT_BONUS_PERCENT } from '../../../../sims/ship/systems/engines';
import { PALETTE } from '../../../theme/palette';
import { byBars, defineDisplay } from './define';

export const pilot = defineDisplay({
  id: 'pilot',
  colour: PALETTE.ion,
  Icon: Navigation,
  roomIcon,
  help: () =>
    `Evading and jumping need someone at the helm. It adds ${byBars(PILOT_BONUS_PERCENT, '%')} evasion, or with nobody there keeps ${byBars(
      AUTOPILOT_SHARE.map((share) => Math.round(share * 100)),
      '%',
    )} of it.`,
  readout: ({ level, manning }, { hasPilot }) =>
    hasPilot && manning > 0 ? 'manned' : hasPilot || level > 0 ? 'autopilot' : 'no pilot',
  barsBuy: (bars) => `+${PILOT_BONUS_PERCENT[bars]}% evasion`,
  needsCrewWork: true,
  powerAction: 'system4',
  controls: null,
  paint: {},
  events: {},
});
