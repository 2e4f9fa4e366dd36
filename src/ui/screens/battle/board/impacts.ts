// What is seen at the moment that an event is shown.
import { clamp } from '../../../../kernel/vector';
import type { Random } from '../../../../kernel/random';
import type { StatusEffect } from '../../../../sims/crew/schema';
import type { BattleEvent, Cell } from '../../../../sims/battle/schema';
import type { BattleSummary } from '../../../../sims/battle/summary';
import { markOf } from '../../../art/creatures/effect-marks';
import { toWindow } from '../../../render/camera';
import type { VisualEffect } from '../../../render/visual-effects';
import { centreOf, easeOut, grown, type Point, pointBetween } from '../../../render/geometry';
import { glow } from '../../../render/pen/glow';
import { fireball, shockwave, sparks } from '../../../render/particles';
import { faded, rectangle } from '../../../render/pen/shapes';
import type { Labels } from '../../../render/labels';
import { PALETTE } from '../../../theme/palette';
import { SIDE_COLOURS } from './bodies';
import { DAMAGE_COLOURS } from './bolts';
import { activeUnits, BODY_WIDTHS, placeOf, unitCalled } from './places';
import { type BoardCamera, boxOf, isInFrame } from './camera';

const HEAL_FLASH_MS = 600;
const BURST_MS = 650;
const SMALL_SQUAD = 6;
const WORDS = { size: 14, rise: 5 };
const UNSEEN: VisualEffect = { lifeMs: 0, paint: () => undefined };
const CONDITION_WORDS = {
  poison: 'POISONED',
  burn: 'BURNING',
  stun: 'STUNNED',
  root: 'ROOTED',
  slow: 'SLOWED',
  haste: 'HASTE',
};
const REMARKS = {
  too_far_for_melee: ['TOO FAR', PALETTE.dim],
  out_of_range: ['OUT OF RANGE', PALETTE.dim],
  stunned: ['STUNNED', PALETTE.warn],
  unit_fled: ['FLED', PALETTE.text],
} as const;

export function impactsOf(
  event: BattleEvent,
  shown: BattleSummary,
  camera: BoardCamera,
  random: Random,
  labels: Labels,
): VisualEffect[] {
  const spotOf = (id: string | null) => {
    const unit = unitCalled(shown, id);
    return {
      at: unit ? toWindow(camera, placeOf(shown, unit)) : centreOf(camera.frame),
      radius: camera.scale * Math.min(1.6, BODY_WIDTHS[unit?.size ?? 'medium']),
      side: unit?.side ?? 'enemy',
    };
  };
  const { at, radius, side } = spotOf(subjectOf(event));
  // What happens beyond the frame of a zoomed board is not told at its edge.
  const rising = (words: string, from: Point, colour: string, size: number): VisualEffect =>
    isInFrame(camera, from, camera.rim)
      ? labels.float({ ...from, words, colour, size, rise: size > WORDS.size ? size * 0.6 : WORDS.rise })
      : UNSEEN;
  const number = (words: string, colour: string) =>
    rising(words, at, colour, clamp(Math.round(camera.scale * 0.32), 15, 26));
  const remark = (words: string, colour: string) => rising(words, { x: at.x, y: at.y + 20 }, colour, WORDS.size);
  const powerColour = side === 'player' ? PALETTE.ours : PALETTE.harm;

  switch (event.kind) {
    case 'hit':
      return [
        sparks(random, at, DAMAGE_COLOURS[event.type], radius * 0.9),
        number(`−${event.damage}`, side === 'player' ? PALETTE.harm : '#ffffff'),
        ...(event.charged ? [shockwave(at, PALETTE.warn, radius * 2), remark('CHARGE', PALETTE.warn)] : []),
        ...(event.flanked ? [remark('FLANK', PALETTE.warn)] : []),
        ...(event.parting ? [remark('PARTING BLOW', PALETTE.theirs)] : []),
      ];
    case 'miss':
      return [number('MISS', PALETTE.dim)];
    case 'health_potion_used':
    case 'healed':
      if (event.amount === 0) return [];
      return [flash(at, radius * 1.5, PALETTE.power), number(`+${event.amount}`, PALETTE.power)];
    case 'effect_damage': {
      const { colour } = markOf({ kind: event.effect, amount: 0 });
      return [flash(at, radius, colour), number(`−${event.damage}`, colour)];
    }
    case 'effect_started':
      return [remark(wordsFor(event.effect), markOf(event.effect).colour)];
    case 'death':
      return [fireball(random, at, radius * 0.8), shockwave(at, SIDE_COLOURS[side], radius * 1.4)];
    case 'defended':
      return [shockwave(at, SIDE_COLOURS[side], radius), remark('DEFEND', SIDE_COLOURS[side])];
    case 'item_equipped':
      return [flash(at, radius, PALETTE.ion), remark(event.name, PALETTE.text)];
    case 'ability_used':
      return [burst(camera, event.cells, powerColour)];
    case 'item_used':
      return [burst(camera, event.cells, powerColour), ...blast(camera, event.cells, random)];
    case 'duel': {
      const winner = spotOf(event.winner).at;
      return [
        sparks(random, pointBetween(at, spotOf(event.target).at, 0.5), '#ffffff', radius * 1.4),
        rising('WINS THE DUEL', winner, PALETTE.warn, WORDS.size),
      ];
    }
    case 'fire_started':
      return event.cells.map((cell) => fireball(random, centreOf(boxOf(camera, cell)), camera.scale * 0.6));
    case 'fire_out':
      return event.cells.map((cell) => flash(centreOf(boxOf(camera, cell)), camera.scale * 0.6, PALETTE.dim));
    case 'weather_changed':
      return event.weather === 'clear'
        ? []
        : [flash(at, camera.frame.width * 0.6, '#8fb0ff'), rising('THUNDERSTORM', at, '#ffffff', 26)];
    case 'terrain_changed':
      return [burst(camera, event.cells, PALETTE.warn)];
    case 'thing_used': {
      const middle = centreOf(boxOf(camera, event.at));
      if (event.deed === 'burst')
        return [burst(camera, event.cells, PALETTE.warn), ...blast(camera, event.cells, random)];
      return side === 'enemy'
        ? [sparks(random, middle, PALETTE.warn, radius * 1.4)]
        : [burst(camera, event.cells, powerColour)];
    }
    case 'spaced': {
      const lock = centreOf(boxOf(camera, event.at));
      return [
        shockwave(lock, '#dff4ff', camera.scale * 1.6),
        rising('OUT OF THE AIRLOCK', lock, PALETTE.warn, WORDS.size),
      ];
    }
    case 'reinforcements_arrived':
      return event.units
        .map(spotOf)
        .flatMap((spot) => [
          flash(spot.at, spot.radius * 1.5, SIDE_COLOURS[spot.side]),
          shockwave(spot.at, SIDE_COLOURS[spot.side], spot.radius * 1.5),
        ]);
    case 'target_unreachable':
      return side === 'player' && isSmallSquad(shown) ? [remark('NO WAY THROUGH', PALETTE.dim)] : [];
    case 'too_far_for_melee':
    case 'out_of_range':
    case 'stunned':
    case 'unit_fled':
      return [remark(REMARKS[event.kind][0], REMARKS[event.kind][1])];
    default:
      return [];
  }
}

/** In a crowd half the units are queueing, and a remark on each would hide the fight. The log still has them. */
function isSmallSquad(shown: BattleSummary): boolean {
  return activeUnits(shown).filter(({ side }) => side === 'player').length <= SMALL_SQUAD;
}

/** Whom it happens to. */
function subjectOf(event: BattleEvent): string | null {
  if (event.kind === 'hit' || event.kind === 'miss') return event.target;
  return 'unit' in event ? event.unit : null;
}

function wordsFor({ kind, stat, amount }: StatusEffect): string {
  return kind === 'stat'
    ? `${amount < 0 ? '−' : '+'}${Math.abs(amount)} ${stat?.toUpperCase()}`
    : CONDITION_WORDS[kind];
}

function flash(at: Point, radius: number, colour: string): VisualEffect {
  return {
    lifeMs: HEAL_FLASH_MS,
    isFlash: true,
    paint: (pen, progress) => glow(pen, at, radius, colour, Math.sin(progress * Math.PI) * 1.3),
  };
}

/** Only a thing that covers several cells goes off with a bang. */
function blast(camera: BoardCamera, cells: Cell[], random: Random): VisualEffect[] {
  return cells.length > 1
    ? cells.map((cell) => fireball(random, centreOf(boxOf(camera, cell)), camera.scale * 0.8))
    : [];
}

function burst(camera: BoardCamera, cells: Cell[], colour: string): VisualEffect {
  return {
    lifeMs: BURST_MS,
    paint(pen, progress) {
      pen.globalAlpha = (1 - progress) ** 1.5;
      for (const cell of cells) {
        const box = grown(boxOf(camera, cell), -camera.scale * 0.3 * (1 - easeOut(progress)) - 1);
        rectangle(pen, box, { fill: faded(colour, 0.5), stroke: colour, lineWidth: 2 }, camera.scale / 12);
        glow(pen, centreOf(box), camera.scale * 0.8, colour, 0.7);
      }
    },
  };
}
