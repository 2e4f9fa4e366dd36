// Keeping count of the ship's feats. They change nothing else about a voyage.
import { type Outcome, stepsIn } from '../../../kernel/contract';
import { matchWinner } from '../../hockey/guest';
import { note } from '../map/place';
import type { Encounter, SceneOf, Voyage, VoyageContext, VoyageSetup } from '../schema';
import { FIGHT_MEASURES, VOYAGE_MEASURES } from './measures';
import { type Bounds, type Feat, type FeatView, FIGHT_MEASURE_IDS, type FightFeat, VOYAGE_MEASURE_IDS } from './schema';

const WATCH_EVERY_STEPS = stepsIn(0.25);
/** A fight opens with the usual split of power, and the captain is given this long to change it. */
const GRACE_STEPS = stepsIn(3);

export function describeFeats({ record }: Voyage, { feats }: VoyageSetup): FeatView[] {
  return feats.map(({ id, goal }) => {
    const progress = Math.min(goal, record.feats?.[id]?.count ?? 0);
    return { id, progress, goal, isEarned: progress === goal };
  });
}

/** After each step of a ship fight. */
export function watchFight(voyage: Voyage, scene: SceneOf<'ship'>, { feats }: VoyageSetup): void {
  const { steps } = scene.game.state;
  if (steps % WATCH_EVERY_STEPS !== 0) return;
  for (const feat of feats) {
    if (!isOfFights(feat)) continue;
    if (feat.throughout && steps > GRACE_STEPS && !holdsIn(scene, feat.throughout)) tallyOf(voyage, feat).spoilt = true;
    if (feat.atSomePoint && holdsIn(scene, feat.atSomePoint)) tallyOf(voyage, feat).reached = true;
  }
}

/** As a finished encounter is left. */
export function countEncounter(voyage: Voyage, scene: Encounter, outcome: Outcome, context: VoyageContext): void {
  for (const feat of context.setup.feats) if (isOccasionFor(feat, voyage, scene, outcome)) count(voyage, feat, context);
  for (const tally of Object.values(voyage.record.feats ?? {})) {
    delete tally.spoilt;
    delete tally.reached;
  }
}

/** While the ship is still at the exit. */
export function countSector(voyage: Voyage, context: VoyageContext): void {
  const { setup } = context;
  for (const feat of setup.feats)
    if (
      feat.counts === 'sectors_left' &&
      VOYAGE_MEASURE_IDS.every((id) => isWithin(VOYAGE_MEASURES[id](voyage, setup), feat.with[id]))
    )
      count(voyage, feat, context);
}

function isOccasionFor(feat: Feat, voyage: Voyage, scene: Encounter, outcome: Outcome): boolean {
  switch (feat.counts) {
    case 'fights_won':
      return scene.kind === 'ship' && outcome === 'victory' && wasFoughtFor(feat, voyage, scene);
    case 'fights_fled':
      return scene.kind === 'ship' && outcome === 'fled' && wasFoughtFor(feat, voyage, scene);
    case 'vaults_opened':
      return scene.kind === 'derelict' && outcome === 'victory';
    case 'bets_won':
      return scene.kind === 'hockey' && scene.wager?.team === matchWinner(scene.game.state);
    case 'sectors_left':
      return false;
  }
}

function wasFoughtFor(feat: FightFeat, { record }: Voyage, scene: SceneOf<'ship'>): boolean {
  const { spoilt, reached } = record.feats?.[feat.id] ?? {};
  return (
    (!feat.by || feat.by === scene.game.state.ending) &&
    holdsIn(scene, feat.atEnd) &&
    !spoilt &&
    holdsIn(scene, feat.throughout) &&
    (reached ?? holdsIn(scene, feat.atSomePoint))
  );
}

function count(voyage: Voyage, feat: Feat, { emit }: VoyageContext): void {
  const tally = tallyOf(voyage, feat);
  if (tally.count >= feat.goal) return;
  tally.count += 1;
  if (tally.count < feat.goal) return;
  note(voyage, `Earned the feat ${feat.name}.`);
  emit({ kind: 'feat_earned', id: feat.id, name: feat.name });
}

function tallyOf({ record }: Voyage, { id }: Feat) {
  return ((record.feats ??= {})[id] ??= { count: 0 });
}

function isOfFights(feat: Feat): feat is FightFeat {
  return feat.counts === 'fights_won' || feat.counts === 'fights_fled';
}

function holdsIn(scene: SceneOf<'ship'>, bounds: FightFeat['atEnd'] = {}): boolean {
  return FIGHT_MEASURE_IDS.every((id) => !bounds[id] || isWithin(FIGHT_MEASURES[id](scene), bounds[id]));
}

function isWithin(figure: number, { least = -Infinity, most = Infinity }: Bounds = {}): boolean {
  return figure >= least && figure <= most;
}
