import { Award } from 'lucide-react';
import { useEffect, useState } from 'react';
import { voyage } from '../connection';
import styles from './Feats.module.css';

const SHOWN_MS = 7000;

/** Tells of a feat as it is earned. A screen reader hears it from the captain's log. */
export function FeatNews() {
  const [names, setNames] = useState<string[]>([]);
  voyage.useEvents(({ event }) => event.kind === 'feat_earned' && setNames((shown) => [...shown, event.name]));
  useEffect(() => {
    if (names.length === 0) return undefined;
    const timer = setTimeout(() => setNames([]), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [names]);
  if (names.length === 0) return null;
  return (
    <p className={styles.news}>
      <Award size={22} aria-hidden /> {names.length > 1 ? 'Feats' : 'Feat'} earned: <b>{names.join(', ')}</b>
    </p>
  );
}
