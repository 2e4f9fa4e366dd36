// Where and when in the voyage something happens.
import type { Random } from '../../../kernel/random';
import { byId } from '../store/catalogue';
import { beaconId, here, hereIndex } from './chart';
import { jumpsToFleet, paceIn } from './fleet';
import type { Sector, Voyage, VoyageContext, VoyageSetup } from '../schema';

export function sectorOf({ chart }: Voyage, { sectors }: VoyageSetup): Sector {
  return byId(sectors, chart.sector);
}

export function isAtExit({ chart }: Voyage): boolean {
  return here(chart).kind === 'exit';
}

/** A label that names the beacon and the visit, so that what happens at one never reshuffles another. */
export function nextPlace(voyage: Voyage): string {
  const index = hereIndex(voyage.chart);
  const visit = voyage.chart.trail.filter((other) => other === index).length;
  voyage.draws += 1;
  return `${voyage.chart.sector}/${beaconId(voyage.sector, index)}/${visit}/${voyage.draws}`;
}

export function nextStream(voyage: Voyage, { derive }: VoyageContext): Random {
  return derive(nextPlace(voyage));
}

export function advanceFleet(voyage: Voyage, jumps: number, setup: VoyageSetup): void {
  voyage.chart.fleetAt += jumps * paceIn(sectorOf(voyage, setup));
}

export function note({ record, sector }: Voyage, text: string): void {
  record.journal.push({ sector, text });
}

export function isCaught(voyage: Voyage, setup: VoyageSetup): boolean {
  return jumpsToFleet(voyage.chart, here(voyage.chart), sectorOf(voyage, setup)) === 0;
}
