import * as z from 'zod/mini';
import { idSchema, wholeBetween } from '../../../../kernel/fields';
import { counted } from '../../../../kernel/words';
import { advanceFleet, isAtExit } from '../../map/place';
import { mapLine, markQuest } from '../../map/quests';
import { revealSectors } from '../../map/tree';
import { openStore } from '../../store/store';
import { idOf } from '../references';
import { type Effect, gain } from './effect';

/** Remembered for later events, and not told unless it reveals a sector. */
export const flag: Effect<'flag'> = {
  schema: idSchema,
  references: idOf('flag'),
  foretell: null,
  settle: null,
  apply(voyage, id, { setup }) {
    const { flags, record, sector, chart } = voyage;
    if (flags.includes(id)) return [];
    flags.push(id);
    (record.flagged ??= []).push({ flag: id, sector, stop: chart.trail.length - 1 });
    return revealSectors(voyage, id, setup).map(({ name }) => mapLine(`${name} appears on the route.`));
  },
};

/** Shows what waits at every beacon of the sector. */
export const chart: Effect<'chart'> = {
  schema: z.literal(true),
  references: null,
  foretell: () => gain('chart'),
  settle: null,
  apply(voyage) {
    const isLeaving = isAtExit(voyage) && voyage.chart.onward.length > 0;
    voyage.chart[isLeaving ? 'isNextCharted' : 'isCharted'] = true;
    return [mapLine(isLeaving ? 'The next sector is charted.' : 'The sector is charted.')];
  },
};

export const store: Effect<'store'> = {
  schema: z.literal(true),
  references: null,
  foretell: () => gain('store'),
  settle: null,
  apply(voyage, _, context) {
    openStore(voyage, context);
    return [mapLine('A store opens here.')];
  },
};

/** Marks a beacon ahead, here or in a later sector, where this event waits. */
export const quest: Effect<'quest'> = {
  schema: idSchema,
  references: idOf('quest'),
  foretell: () => gain('quest'),
  settle: null,
  apply: (voyage, id, context) => [markQuest(voyage, id, context)],
};

/** Jumps that the fleet gains, or if negative loses. */
export const fleet: Effect<'fleet'> = {
  schema: wholeBetween(-3, 3),
  references: null,
  foretell: (_, jumps) => (jumps === 0 ? [] : [{ about: 'fleet', isLoss: jumps > 0, amount: Math.abs(jumps) }]),
  settle: null,
  apply(voyage, jumps, { setup }) {
    if (jumps === 0) return [];
    advanceFleet(voyage, jumps, setup);
    const text = `The fleet ${jumps > 0 ? 'gains' : 'loses'} ${counted(Math.abs(jumps), 'jump')}.`;
    return [{ about: 'fleet', text, isLoss: jumps > 0 }];
  },
};
