import * as z from 'zod/mini';
import { wholeBetween } from '../../../../kernel/fields';
import { clamp } from '../../../../kernel/vector';
import { counted } from '../../../../kernel/words';
import { MOST } from '../../limits';
import type { ReportLine, Voyage, VoyageSetup } from '../../schema';
import { drawPay, usualPay } from '../finds';
import type { Effect } from './effect';

type Supply = 'scrap' | 'fuel' | 'missiles' | 'hull';

/** Of what a win pays. */
const SALVAGE_PERCENT = { small: 50, fair: 100, rich: 150 };

/** A loss takes what there is. Only a fight can take the last point of hull. */
export const supply = (name: Supply, most: number): Effect<Supply> => ({
  schema: wholeBetween(-most, most),
  references: null,
  foretell(voyage, by, setup) {
    const { amount } = changeOf(voyage, name, by, setup);
    return amount > 0 ? [{ about: name, isLoss: by < 0, amount }] : [];
  },
  settle: null,
  apply: (voyage, by, { setup }) => changeSupply(voyage, name, by, setup),
});

/** Scrap and supplies that grow with the sector. */
export const salvage: Effect<'salvage'> = {
  schema: z.enum(['small', 'fair', 'rich']),
  references: null,
  foretell: (voyage, size, setup) => [
    { about: 'scrap', isLoss: false, amount: Math.round((usualPay(voyage, setup) * SALVAGE_PERCENT[size]) / 100) },
  ],
  expand: (voyage, size, setup, random) => drawPay(voyage, SALVAGE_PERCENT[size], setup, random),
};

function changeOf(voyage: Voyage, name: Supply, by: number, setup: VoyageSetup) {
  const before = name === 'hull' ? voyage.ship.hull : voyage[name];
  const most = { hull: setup.ship.hull, missiles: MOST.missiles, scrap: Infinity, fuel: Infinity }[name];
  const after = clamp(before + by, name === 'hull' ? 1 : 0, most);
  return { after, amount: Math.abs(after - before) };
}

export function changeSupply(voyage: Voyage, name: Supply, by: number, setup: VoyageSetup): ReportLine[] {
  const { after, amount } = changeOf(voyage, name, by, setup);
  if (amount === 0) return [];
  if (name === 'hull') voyage.ship.hull = after;
  else voyage[name] = after;
  if (name === 'scrap' && by > 0) voyage.record.scrapEarned += by;
  const what = name === 'missiles' ? counted(amount, 'missile') : `${amount} ${name}`;
  return [{ about: name, text: `${by > 0 ? '+' : '−'}${what}`, isLoss: by < 0 }];
}
