import { useMemo } from 'react';
import { useProfile } from '../../../store/profile/profile';
import { type Progress, progressOf } from '../../../store/profile/progress';

export function useProgress(): Progress {
  const { voyages } = useProfile().profile;
  return useMemo(() => progressOf(voyages), [voyages]);
}
