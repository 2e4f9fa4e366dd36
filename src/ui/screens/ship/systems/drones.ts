import { Bot } from 'lucide-react';
import { __iconData as roomIcon } from 'lucide-react/icons/bot';
import { counted } from '../../../../kernel/words';
import { defineDisplay } from './define';

export const drones = defineDisplay({
  id: 'drones',
  colour: '#c8e86a',
  Icon: Bot,
  roomIcon,
  help: () => 'Each drone that is switched on draws its bars from here, first come first served.',
  readout: (_, { drones }) => `${drones.filter(({ running }) => running).length} of ${drones.length}`,
  barsBuy: (bars) => `${counted(bars, 'bar')} of drones`,
  needsCrewWork: false,
  powerAction: 'system7',
  controls: null,
  paint: {},
  events: {},
});
