import { range } from '../../../kernel/lists';
import { PALETTE } from '../../theme/palette';

/** Three ranks share a metal, and each metal adds a feather to the wings. */
const METALS = ['#d8935a', '#c9d6e6', '#f2c14e', '#c9a2ff'];
const CHEVRONS = 3;
const SHIELD = 'M0-26 19-20V2Q19 18 0 28-19 18-19 2V-20Z';

/** It fills the width that its class gives it. */
export function RankBadge({ rank, className }: { rank: number; className?: string | undefined }) {
  const tier = Math.min(METALS.length - 1, Math.floor((rank - 1) / CHEVRONS));
  const chevrons = rank - tier * CHEVRONS;
  const metal = METALS[tier];
  return (
    <svg viewBox="-48 -30 96 60" aria-hidden className={className} stroke={PALETTE.void} strokeLinejoin="round">
      {[-1, 1].flatMap((side) =>
        range(tier + 1).map((feather) => (
          <path
            key={`${side} ${feather}`}
            transform={`scale(${side} 1) translate(0 ${feather * 8.5})`}
            d={`M16-15 ${46 - feather * 6}-21 ${40 - feather * 6}-12 16-7Z`}
            fill="#d5deea"
            strokeWidth={1.4}
          />
        )),
      )}
      <path d={SHIELD} fill={metal} strokeWidth={1.6} />
      <path d={SHIELD} transform="scale(.78)" fill="#16305a" strokeWidth={1.4} />
      {range(chevrons).map((index) => (
        <path key={index} d={`M-10 ${(index - chevrons / 2) * 9 + 6}l10-8 10 8v6l-10-8-10 8Z`} fill={metal} />
      ))}
    </svg>
  );
}
