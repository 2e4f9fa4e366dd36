import { Crosshair } from 'lucide-react';
import { __iconData as roomIcon } from 'lucide-react/icons/crosshair';
import { CHARGE_DRAIN } from '../../../../sims/ship/combat/charging';
import { SOUNDS } from '../../../audio/sounds';
import { defineDisplay } from './define';

export const weapons = defineDisplay({
  id: 'weapons',
  colour: '#ff9d6b',
  Icon: Crosshair,
  roomIcon,
  help: ({ aiming }) =>
    aiming
      ? `Each bar gives 1 charge a second, shared among the armed weapons. With no power they lose ${CHARGE_DRAIN} a second.`
      : 'Each bar gives 1 charge a second. A full weapon fires by itself.',
  readout: (_, { chargeFlow }) => `${Number(chargeFlow.toFixed(1))} /s`,
  barsBuy: (bars) => `${bars} charge a second`,
  needsCrewWork: false,
  powerAction: 'system1',
  controls: null,
  paint: {},
  events: {
    weapon_ready: ({ side }) => ({ log: null, sounds: side === 'player' ? [SOUNDS.ready] : [] }),
  },
});
