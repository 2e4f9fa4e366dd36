import { useEffect } from 'react';

/** From 0 for calm to 1 for near defeat. */
type Gauge = () => number;

const ANY_FIGHT = 0.5;

const gauges = new Set<Gauge>();

/** Has the music follow this gauge while the component is shown. It is read once a beat. */
export function useDanger(gauge: Gauge): void {
  useEffect(() => {
    gauges.add(gauge);
    return () => void gauges.delete(gauge);
  }, [gauge]);
}

export function dangerNow(): number {
  return Math.max(0, ...[...gauges].map((gauge) => gauge()));
}

/** In a fight, with this share of our hull or health left. */
export function fightDanger(shareLeft: number): number {
  return 1 - (1 - ANY_FIGHT) * shareLeft;
}
