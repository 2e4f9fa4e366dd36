import { Bot } from 'lucide-react';
import { __iconData as roomIcon } from 'lucide-react/icons/bot';
import { counted } from '../../../../kernel/words';
import { SOUNDS } from '../../../audio/sounds';
import { PALETTE } from '../../../theme/palette';
import { roomName } from '../room-name';
import { wordsFor } from '../side-words';
import { defineDisplay } from './define';

export const drones = defineDisplay({
  id: 'drones',
  colour: '#c8e86a',
  Icon: Bot,
  roomIcon,
  gist: 'Flies drones, which work by themselves.',
  help: () => 'Flies drones, which work by themselves. Its bars go to them in order.',
  readout: (_, { drones }) => `${drones.filter(({ running }) => running).length} of ${drones.length}`,
  barsBuy: (bars) => `${counted(bars, 'bar')} of drones`,
  needsCrewWork: false,
  powerAction: 'system7',
  controls: null,
  paint: {},
  events: {
    drone_boarded: ({ side, room }, setup) => ({
      log: [`A drone cuts into ${wordsFor(side).whose} ${roomName(setup[side], room)}.`, wordsFor(side).loss],
      sounds: [SOUNDS.breach],
      effects: ({ ring }) => [ring(room, PALETTE.harm, 70)],
    }),
    drone_destroyed: ({ side }) => ({
      log: [`${wordsFor(side).Whose} boarding drone is smashed.`, wordsFor(side).loss],
      sounds: [SOUNDS.theirHullHit],
    }),
    drone_hunted: ({ side, slot, hunter, isHit }) => ({
      log: isHit ? [`${wordsFor(side).Whose} drone is knocked out.`, wordsFor(side).loss] : null,
      sounds: [isHit ? SOUNDS.flak : SOUNDS.miss],
      effects: ({ shotAtDrone }) => [shotAtDrone(hunter, slot)],
    }),
    hull_patched: ({ side }) => ({
      log: [`${wordsFor(side).Whose} drone puts back 1 hull.`, side === 'player' ? 'power' : 'theirs'],
      sounds: [SOUNDS.mended],
      effects: ({ ring }) => [ring('drones', PALETTE.power, 90)],
    }),
  },
});
