import {
  Axe,
  Bomb,
  BowArrow,
  BrickWall,
  Crosshair,
  Flag,
  Flame,
  FlaskRound,
  Footprints,
  Hammer,
  Heart,
  type LucideIcon,
  PawPrint,
  Radar,
  Radio,
  Shield,
  Shirt,
  Skull,
  Slice,
  Sword,
  Syringe,
  WandSparkles,
  Zap,
} from 'lucide-react';
import type { Icon, Rarity } from '../../sims/crew/schema';
import { MARK_GRID, type MarkedEffect, markOf } from './creatures/effect-marks';
import { PALETTE } from '../theme/palette';

export const RARITY_COLOURS: Record<Rarity, string> = {
  common: '#b9c7d9',
  uncommon: PALETTE.power,
  rare: PALETTE.ion,
  relic: PALETTE.warn,
};

const GLYPHS: Record<Icon, LucideIcon> = {
  sword: Sword,
  axe: Axe,
  hammer: Hammer,
  knife: Slice,
  claw: PawPrint,
  bow: BowArrow,
  gun: Crosshair,
  wand: WandSparkles,
  vest: Shirt,
  shield: Shield,
  boots: Footprints,
  flask: FlaskRound,
  syringe: Syringe,
  bomb: Bomb,
  flame: Flame,
  bolt: Zap,
  web: Radar,
  skull: Skull,
  banner: Flag,
  heart: Heart,
  wave: Radio,
  wall: BrickWall,
};

/** An item or an ability, in the colour of the text around it. */
export function ThingIcon({ icon, size = 16 }: { icon: Icon; size?: number }) {
  const Glyph = GLYPHS[icon];
  return <Glyph size={size} aria-hidden />;
}

/** The same mark that the effect puts on a unit in the world. */
export function EffectIcon({ effect, size = 14 }: { effect: MarkedEffect; size?: number }) {
  const { outline, colour } = markOf(effect);
  const viewBox = [-MARK_GRID / 2, -MARK_GRID / 2, MARK_GRID, MARK_GRID].join(' ');
  return (
    <svg width={size} height={size} viewBox={viewBox} aria-hidden>
      <path d={outline} fill={colour} />
    </svg>
  );
}
