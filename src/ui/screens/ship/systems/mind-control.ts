import { Brain } from 'lucide-react';
import { __iconData as roomIcon } from 'lucide-react/icons/brain';
import { bestOf } from '../../../../kernel/lists';
import { EFFECT_RECHARGE_SECONDS } from '../../../../sims/ship/combat/recharge';
import { CONTROL_SECONDS } from '../../../../sims/ship/systems/mind-control';
import type { CrewSummary, FightSummary } from '../../../../sims/ship/view/summary';
import type { Voice } from '../../../audio/sounds';
import { wordsFor } from '../side-words';
import { byBars, defineDisplay, readiness } from './define';
import { glow } from '../../../render/pen/glow';
import { type Pen, posed, shape } from '../../../render/pen/shapes';

const COLOUR = '#e27bff';
const SPIRAL = 'M12 0A14 14 0 0 1-16 0A18 18 0 0 1 0-18M-12 0A14 14 0 0 1 16 0A18 18 0 0 1 0 18';
/** Two tones that beat against each other. */
const warble = (from: number, to: number): Voice[] =>
  [0, 9].map((apart) => ({ wave: 'sine', hertz: [from + apart, to + apart], seconds: 1, gain: 0.14 }));

const START_SOUND = warble(620, 180);
const END_SOUND = warble(180, 520);

export const mindControl = defineDisplay({
  id: 'mind_control',
  colour: COLOUR,
  Icon: Brain,
  roomIcon,
  gist: 'Turns one of their crew against the rest for a while.',
  help: () =>
    `Turns one of the other crew for ${byBars(CONTROL_SECONDS, ' s')}, or frees one of its own. It must see them: by Sensors 2, or face to face. Recharges in ${EFFECT_RECHARGE_SECONDS} s, while it has power.`,
  readout: readiness,
  barsBuy: (bars) => `turns for ${CONTROL_SECONDS[bars]} s`,
  needsCrewWork: true,
  powerAction: 'system12',
  controls: {
    place: 45,
    buttons: [
      {
        name: 'Turn',
        action: 'controlMind',
        isIdle: (summary) => targetsIn(summary).length === 0,
        order: {
          side: null,
          prompt: 'the room of someone to turn, or to free.',
          commandFor({ id, name }, side, summary) {
            const there = targetsIn(summary).filter(({ aboard, room }) => aboard === side && room === id);
            const target = bestOf(there, ({ controlled, health }) => (controlled ? Infinity : health));
            return target ? { kind: 'control_mind', crew: target.id } : `You see nobody to turn in ${name}.`;
          },
        },
      },
    ],
  },
  paint: { crew: paintSpiral },
  events: {
    mind_controlled: ({ side, name }) => ({
      log: [side === 'player' ? `${name} is turned against us.` : 'We turn one of their crew.', wordsFor(side).loss],
      sounds: [START_SOUND],
    }),
    mind_freed: ({ side, name }) => ({
      log: [side === 'player' ? `${name} is ours again.` : 'Our hold on their crew ends.', 'text'],
      sounds: [END_SOUND],
    }),
  },
});

function targetsIn({ player, enemy }: FightSummary): CrewSummary[] {
  const all = [...player.crew.filter(({ controlled }) => controlled), ...(enemy.crew ?? [])];
  return all.filter(({ aboard }) => aboard === 'player' || !enemy.cloaked);
}

function paintSpiral(pen: Pen, { controlled }: CrewSummary, steps: number): void {
  if (!controlled) return;
  glow(pen, { x: 0, y: 0 }, 30, COLOUR, 0.3);
  posed(pen, { angle: steps / 20 }, () => shape(pen, SPIRAL, { stroke: COLOUR, lineWidth: 2 }));
}
