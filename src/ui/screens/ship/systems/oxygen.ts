import { Wind } from 'lucide-react';
import { __iconData as roomIcon } from 'lucide-react/icons/wind';
import { AIR_REFILL, SUFFOCATING_BELOW } from '../../../../sims/ship/combat/air';
import { byBars, defineDisplay } from './define';

export const oxygen = defineDisplay({
  id: 'oxygen',
  colour: '#9fe8ff',
  Icon: Wind,
  roomIcon,
  help: () =>
    `Refills air by ${byBars(AIR_REFILL, '% a second')}. Unpowered, air runs down, and below ${SUFFOCATING_BELOW}% crew choke.`,
  readout: (_, { airFlow }) => `${airFlow > 0 ? '+' : '−'}${Math.abs(airFlow).toFixed(1)}%/s`,
  barsBuy: (bars) => `+${AIR_REFILL[bars]}% air a second`,
  needsCrewWork: false,
  powerAction: 'system6',
  controls: null,
  paint: {},
  events: {},
});
