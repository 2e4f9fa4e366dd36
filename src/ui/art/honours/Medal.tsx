import { PALETTE } from '../../theme/palette';
import { spiked } from '../scenes/outlines';

interface MedalProps {
  /** Of its ribbon. */
  colour: string;
  /** Otherwise it is only the place where one would hang. */
  isEarned: boolean;
  className?: string | undefined;
}

const RIBBON = 'M-11-24H11V-12L4-3H-4L-11-12Z';

export function Medal({ colour, isEarned, className }: MedalProps) {
  return (
    <svg viewBox="-17 -25 34 50" aria-hidden className={className} strokeLinejoin="round">
      {isEarned ? (
        <g stroke={PALETTE.void}>
          <path d={RIBBON} fill={colour} />
          <path d="M-3-24H3V-3H-3Z" fill={PALETTE.text} />
          <circle cy={9} r={14} fill="#f2c14e" />
          <circle cy={9} r={10.5} fill="#b9832a" stroke="none" />
          <path d={spiked(0, 9, 9.5, 4, 8)} fill="#fff0c0" stroke="none" />
        </g>
      ) : (
        <g fill="#0a1220" stroke="#4d6280" strokeDasharray="3 2">
          <path d={RIBBON} />
          <circle cy={9} r={14} />
        </g>
      )}
    </svg>
  );
}
