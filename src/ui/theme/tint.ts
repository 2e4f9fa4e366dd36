import type { CSSProperties } from 'react';

/** A style that sets `--tint`, the colour that bars, pips and cards inside the element take. */
export function tint(colour: string): CSSProperties & { '--tint': string } {
  return { '--tint': colour };
}
