import type { AbilityLook } from '../../../../../sims/ship/modifiers/crew-ability';
import { ABILITY_LOOKS } from './ability-looks';

export function AbilityMark({ look, size }: { look: AbilityLook; size: number }) {
  const { mark, colour } = ABILITY_LOOKS[look];
  return (
    <svg aria-hidden viewBox="-11 -11 22 22" width={size} height={size}>
      <path d={mark} fill={colour} />
    </svg>
  );
}
