// Adding a voyage that has ended to the profile.
import * as z from 'zod/mini';
import type { GameRun } from '../../games/game';
import { OUTCOMES } from '../../kernel/contract';
import { hashOf } from '../../kernel/hash';
import { summaryOf } from '../../kernel/run';
import { isFrom, type Slot } from '../saves/slots';
import { featsSchema, type LoggedVoyage, metSchema, type Profile } from './format';
import { changeProfile, voyageId } from './profile';
import { newsOf } from './progress';

const endedSchema = z.object({
  ship: z.object({ id: z.string(), name: z.string() }),
  difficulty: z.string(),
  rank: z.number(),
  sector: z.number(),
  ending: z.object({
    outcome: z.enum(OUTCOMES),
    score: z.number(),
    endingId: z.string(),
    met: metSchema,
    feats: featsSchema,
  }),
});

type Ended = Required<LoggedVoyage>;

/** The same ending counts once, however often it is reached. */
export async function logVoyage(run: GameRun, slot: Slot): Promise<void> {
  const { ship, ending, ...place } = endedSchema.parse(summaryOf(run));
  const { outcome, score, endingId, met, feats } = ending;
  const voyage: Ended = {
    id: voyageId({ seed: run.seed, ship: ship.name, ...place, outcome, score }),
    endedAt: new Date().toISOString(),
    ship: ship.id,
    shipName: ship.name,
    ...place,
    outcome,
    score,
    details: {
      start: hashOf([run.seed, run.game.recipe.options]),
      isCopy: isFrom('file', slot.id) || isFrom('backup', slot.id),
      ending: endingId,
      met,
      feats,
      news: { ships: [], feats: [], rank: null, nearest: null },
    },
  };
  await changeProfile((profile) => withDailyResult(withVoyage(profile, voyage), voyage, slot));
}

function withVoyage(profile: Profile, voyage: Ended): Profile {
  const known = profile.voyages.find(({ id }) => id === voyage.id);
  if (known?.details) return profile;
  const { start, isCopy } = voyage.details;
  const endedAt = known?.endedAt ?? voyage.endedAt;
  const others = profile.voyages.filter((other) => other !== known);
  // One that ended later, and is itself still to be logged, has opened nothing yet.
  const earlier = others.filter((other) => other.details !== undefined || other.endedAt <= endedAt);
  // A save can be opened and played out any number of times. A seed that is flown again from the start is a new voyage.
  const alike = others.filter(({ details }) => details?.start === start);
  const isRepeat = alike.length > 0 && (isCopy || alike.every(({ details }) => details?.isCopy));
  const details = { ...voyage.details, news: isRepeat ? null : newsOf(voyage, earlier) };
  return { ...profile, voyages: [...others, { ...voyage, endedAt, details }] };
}

function withDailyResult(profile: Profile, { id, outcome, sector, score }: Ended, slot: Slot): Profile {
  if (!profile.dailies.some((daily) => daily.slot === slot.id)) return profile;
  const ended = { slot: null, result: { voyage: id, outcome, sector, score } };
  return {
    ...profile,
    dailies: profile.dailies.map((daily) => (daily.slot === slot.id ? { ...daily, ...ended } : daily)),
  };
}
