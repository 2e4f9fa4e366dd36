import { memoised } from '../../../kernel/memo';
import { useProfile } from '../../../store/profile/profile';
import { type Progress, progressOf } from '../../../store/profile/progress';

const sharedProgressOf = memoised(progressOf);

export function useProgress(): Progress {
  return sharedProgressOf(useProfile().profile.voyages);
}
