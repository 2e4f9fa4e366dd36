// What the player has asked to be spared. Painters ask every frame, so a change shows at once.
import { useSettings } from '../../store/settings/settings';

export const SYSTEM_REDUCES_MOTION = matchMedia('(prefers-reduced-motion: reduce)');

/** For movement that tells nothing: shakes, knocks and drifting scenery. */
export function allowsMotion(): boolean {
  const { reducedMotion } = useSettings.getState();
  return reducedMotion === 'system' ? !SYSTEM_REDUCES_MOTION.matches : reducedMotion === 'off';
}

export function allowsFlashes(): boolean {
  return !useSettings.getState().noFlashes;
}
