import { Radar } from 'lucide-react';
import { __iconData as roomIcon } from 'lucide-react/icons/radar';
import { SEES } from '../../../../sims/ship/systems/sensors';
import { defineDisplay } from './define';

export const sensors = defineDisplay({
  id: 'sensors',
  colour: '#a9bbd0',
  Icon: Radar,
  roomIcon,
  help: () =>
    `Level ${SEES.rooms} shows the enemy's rooms, ${SEES.crew} its crew, ${SEES.charge} its charge and targets. Manning adds a level. Needs no power.`,
  readout: (_, { sensors }) => String(sensors),
  barsBuy: (bars) => `see their ${bars >= SEES.charge ? 'aim' : bars >= SEES.crew ? 'crew' : 'rooms'}`,
  needsCrewWork: false,
  powerAction: null,
  controls: { place: 10, buttons: [] },
  paint: {},
  events: {},
});
