import { useEffect } from 'react';
import type { Music } from '../../sims/voyage/schema';

let asked: Music | undefined;

/** Has this played in place of the theme while the component is shown. */
export function usePlaceMusic(music: Music | undefined): void {
  useEffect(() => {
    asked = music;
    return () => void (asked = undefined);
  }, [music]);
}

export function placeMusicNow(): Music | undefined {
  return asked;
}
