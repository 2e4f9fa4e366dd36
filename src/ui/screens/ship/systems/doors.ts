import { DoorClosed, DoorOpen, Wind } from 'lucide-react';
import { __iconData as roomIcon } from 'lucide-react/icons/door-closed';
import { FORCING_SECONDS_PER_LEVEL } from '../../../../sims/ship/combat/door-strength';
import { FIRE_NEEDS_AIR } from '../../../../sims/ship/combat/fire';
import { defineDisplay } from './define';

export const doors = defineDisplay({
  id: 'doors',
  colour: '#a9bbd0',
  Icon: DoorClosed,
  roomIcon,
  help: () =>
    `Works the doors from afar. A shut door slows fire, and holds boarders ${FORCING_SECONDS_PER_LEVEL} s a level. Needs no power.`,
  readout: ({ level }) => String(level),
  barsBuy: (bars) => `hold for ${bars * FORCING_SECONDS_PER_LEVEL} s`,
  needsCrewWork: false,
  powerAction: null,
  controls: {
    place: 20,
    buttons: [
      {
        name: 'Open all doors',
        help: 'Lets air even out. The airlocks stay shut.',
        Icon: DoorOpen,
        action: 'openDoors',
        sound: 'door',
        order: { kind: 'all_doors', open: true },
      },
      {
        name: 'Shut all doors',
        help: 'Shuts the airlocks too, which ends any venting.',
        Icon: DoorClosed,
        action: 'shutDoors',
        sound: 'door',
        order: { kind: 'all_doors', open: false },
      },
      {
        name: 'Vent a room',
        help: `Then choose one of your rooms, to open it to space. Fire dies below ${FIRE_NEEDS_AIR}% air, and boarders choke.`,
        Icon: Wind,
        action: 'vent',
        order: {
          side: 'player',
          prompt: 'one of your rooms to open it to space.',
          commandFor: ({ id }) => ({ kind: 'vent', room: id }),
        },
      },
    ],
  },
  paint: {},
  events: {},
});
