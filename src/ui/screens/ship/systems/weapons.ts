import { Crosshair } from 'lucide-react';
import { __iconData as roomIcon } from 'lucide-react/icons/crosshair';
import { CHARGE_DRAIN } from '../../../../sims/ship/combat/charging';
import { PALETTE } from '../../../theme/palette';
import { roomName } from '../room-name';
import { wordsFor } from '../side-words';
import { beeps, SOUNDS } from '../../../audio/sounds';
import { defineDisplay } from './define';

const CHAIN_SOUND = beeps('sawtooth', [900, 1300, 1700], 0.05, 0.05);
const STUN_SOUND = beeps('sine', [1760, 1480, 1760, 1245], 0.09, 0.08);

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
    shot_chained: ({ rooms }) => ({
      log: null,
      sounds: [CHAIN_SOUND],
      effects: ({ arc }) => [arc(rooms, PALETTE.ion)],
    }),
    room_stunned: ({ side, room }, setup) => ({
      log: [`A blast stuns anyone in ${wordsFor(side).whose} ${roomName(setup[side], room)}.`, wordsFor(side).loss],
      sounds: [STUN_SOUND],
      effects: ({ ring }) => [ring(room, PALETTE.text, 50)],
    }),
  },
});
