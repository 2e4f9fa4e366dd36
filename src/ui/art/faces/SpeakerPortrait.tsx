import { useId } from 'react';
import { INK } from '../../render/pen/shapes';
import { PALETTE } from '../../theme/palette';
import { CAPTAIN_LIKENESSES } from './captain-likenesses';
import { type Likeness, LIKENESSES, type Part } from './likenesses';

const EVERYONE: Record<string, Likeness> = { ...LIKENESSES, ...CAPTAIN_LIKENESSES };
const SHOULDERS = 'M4 102Q6 78 38 73H62Q94 78 96 102Z';
const NECK = 'M42 60V74L50 82 58 74V60Z';
const EYES = 'M38 44Q42 40.5 47 44 42 47 38 44ZM53 44Q58 40.5 62 44 58 47 53 44Z';
const PUPILS = 'M43 43.8h.01M57.6 43.8h.01';
const NOSE = 'M51 45 53 52 49 53';

/** A hero's or a captain's head and shoulders. It fills its parent. */
export function SpeakerPortrait({ hero }: { hero: string }) {
  const id = useId();
  const likeness = EVERYONE[hero];
  if (!likeness) return null;
  const { accent, skin, cloth, head, brows, mouth, behind, over } = likeness;
  return (
    <svg viewBox="0 0 100 100" width="100%" height="100%" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <radialGradient id={`${id}halo`} r="0.7">
        <stop stopColor={accent} stopOpacity={0.7} />
        <stop offset={1} stopColor={accent} stopOpacity={0.05} />
      </radialGradient>
      <linearGradient id={`${id}shade`}>
        <stop offset={0.4} stopColor={INK} stopOpacity={0} />
        <stop offset={1} stopColor={INK} stopOpacity={0.4} />
      </linearGradient>
      <rect width={100} height={100} fill={PALETTE.void} />
      <rect width={100} height={100} fill={`url(#${id}halo)`} />
      <g stroke={INK} strokeWidth={0.9} strokeLinejoin="round" strokeLinecap="round" fillRule="evenodd">
        <Parts shade={`${id}shade`} parts={[...behind, [SHOULDERS, cloth], [NECK, skin], [head, skin]]} />
        {brows && mouth && (
          <>
            <path d={EYES} fill="#ffffff" />
            <path d={PUPILS} strokeWidth={3.4} />
            <path d={NOSE} fill="none" opacity={0.5} />
            <path d={brows[0]} fill="none" stroke={brows[1]} strokeWidth={2.2} />
            <path d={mouth} fill={mouth.endsWith('Z') ? '#ffffff' : 'none'} stroke="#5a2626" strokeWidth={1.4} />
          </>
        )}
        <Parts shade={`${id}shade`} parts={over} />
      </g>
    </svg>
  );
}

function Parts({ parts, shade }: { parts: Part[]; shade: string }) {
  return parts.map(([outline, fill]) => (
    <g key={outline}>
      <path d={outline} fill={fill} />
      <path d={outline} fill={`url(#${shade})`} />
    </g>
  ));
}
