import { Sparkles, Undo2 } from 'lucide-react';
import { __iconData as roomIcon } from 'lucide-react/icons/sparkles';
import { counted } from '../../../../kernel/words';
import { TELEPORTER_RECHARGE_SECONDS } from '../../../../sims/ship/combat/recharge';
import { SOUNDS } from '../../../audio/sounds';
import type { Point } from '../../../render/geometry';
import { glow } from '../../../render/pen/glow';
import { oval, posed } from '../../../render/pen/shapes';
import type { VisualEffect } from '../../../render/visual-effects';
import { roomName } from '../room-name';
import { wordsFor } from '../side-words';
import { byBars, defineDisplay, readiness } from './define';

const COLOUR = '#ff9ecb';
const SHIMMER_MS = 900;

export const teleporter = defineDisplay({
  id: 'teleporter',
  colour: COLOUR,
  Icon: Sparkles,
  roomIcon,
  gist: 'Sends your crew aboard their ship, and brings them back.',
  help: () =>
    `Sends whoever stands in it to the enemy, or brings them back. Recharges in ${byBars(TELEPORTER_RECHARGE_SECONDS, ' s')}.`,
  readout: readiness,
  barsBuy: (bars) => `ready in ${TELEPORTER_RECHARGE_SECONDS[bars]} s`,
  needsCrewWork: false,
  powerAction: 'system8',
  controls: {
    place: 50,
    buttons: [
      {
        name: 'Board',
        action: 'teleport',
        isIdle: ({ player, enemy }) =>
          enemy.cloaked ||
          !player.crew.some(
            ({ aboard, room, route }) => aboard === 'player' && room === 'teleporter' && route.length === 0,
          ),
        order: {
          side: 'enemy',
          prompt: 'the enemy room to board.',
          commandFor: ({ id }) => ({ kind: 'teleport', room: id }),
        },
      },
      {
        name: 'Recall boarders',
        Icon: Undo2,
        action: 'recall',
        isIdle: ({ player, enemy }) => enemy.cloaked || !player.crew.some(({ aboard }) => aboard === 'enemy'),
        order: { kind: 'recall_boarders' },
      },
    ],
  },
  paint: {},
  events: {
    boarded: ({ side, room, crew }, setup) => ({
      log: [
        `${counted(crew.length, 'boarder')} in ${wordsFor(side).whose} ${roomName(setup[side], room)}.`,
        wordsFor(side).loss,
      ],
      sounds: side === 'player' ? [SOUNDS.teleport, SOUNDS.alarm] : [SOUNDS.teleport],
      effects: ({ placesOfBoarder }) => crew.flatMap(placesOfBoarder).map(shimmer),
    }),
    boarders_recalled: ({ side, crew }) => ({
      log: [side === 'player' ? 'Their boarders leave.' : 'Our boarders are home.', 'text'],
      sounds: [SOUNDS.teleport],
      effects: ({ placesOfBoarder }) => crew.flatMap(placesOfBoarder).map(shimmer),
    }),
  },
});

function shimmer(place: Point & { scale: number }): VisualEffect {
  return {
    lifeMs: SHIMMER_MS,
    paint: (pen, progress) =>
      posed(pen, { ...place, opacity: 1 - progress ** 2 }, () => {
        glow(pen, { x: 0, y: 0 }, 44, COLOUR, 1, 0.6);
        for (const ring of [-1, 0, 1])
          oval(pen, { x: 0, y: ring * 26 * progress }, 18, 6, { stroke: '#ffffff', lineWidth: 1.5 });
      }),
  };
}
