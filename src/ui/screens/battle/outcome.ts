import { isOutcome, type Outcome } from '../../../kernel/contract';
import { counted } from '../../../kernel/words';
import type { ReportedBattle } from '../../../sims/battle/summary';
import { useBattle } from './connection';
import { usePlayback } from './playback/playback';

const MOST_NAMED = 4;

/** How the battle ended, once its last round has been shown. */
export function useOutcome(): Outcome | null {
  const status = useBattle((scene) => scene.status);
  const isPlaying = usePlayback((playback) => playback.isPlaying);
  return isOutcome(status) && !isPlaying ? status : null;
}

export function reportOf(outcome: Outcome, { units, round, objective }: ReportedBattle): string {
  const rounds = counted(round, 'round');
  const fallen = units.filter(({ side, status }) => side === 'player' && (status === 'dead' || status === 'captured'));
  const names = fallen.length > MOST_NAMED ? fallen.length : fallen.map(({ name }) => name).join(', ');
  const taken = outcome === 'victory' ? 'Ours, taken and now freed' : 'Ours, taken alive';
  const losses =
    fallen.length === 0
      ? 'Nobody was lost.'
      : `${fallen.every(({ status }) => status === 'captured') ? taken : 'Fallen'}: ${names}.`;
  const foes = units.filter(({ side, status }) => side === 'enemy' && status === 'active').length;
  if (objective?.result === 'met') return `${objective.title}: done in ${rounds}. ${losses}`;
  if (objective && outcome === 'fled') {
    const when = round >= objective.rounds ? `the count ended after ${rounds}` : `failed after ${rounds}`;
    return `${objective.title}: ${when}, and the team left with nothing. ${losses}`;
  }
  const isStanding = units.some(({ side, status }) => side === 'player' && status === 'active');
  if (objective && isStanding) return `${objective.title}: failed after ${rounds}. ${losses}`;
  if (outcome === 'victory') return `The field is yours after ${rounds}. ${losses}`;
  const left = foes > 0 ? `with ${counted(foes, 'foe')} still standing` : 'and so did the last foe';
  if (outcome === 'defeat') return `Your side fell after ${rounds}, ${left}.`;
  if (outcome === 'fled') return `You got away after ${rounds}. ${losses}`;
  return `Neither side could finish it in ${rounds}. ${losses}`;
}
