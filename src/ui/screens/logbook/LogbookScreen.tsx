import { Rocket } from 'lucide-react';
import { type ComponentType, useState } from 'react';
import { EVENTS } from '../../../content/event-content';
import { FEATS } from '../../../content/feat-content';
import { endingsWith } from '../../../content/flagship-content';
import { SHIP_CONTENT } from '../../../content/ship-content';
import { itemAt } from '../../../kernel/lists';
import { openSetup } from '../../../store/navigation/navigation';
import type { Progress } from '../../../store/profile/progress';
import { VOYAGE } from '../../../store/saves/slots';
import { SetupFrame } from '../../shell/setup/SetupFrame';
import { Button } from '../../widgets/Button';
import { SHIPS } from './contents';
import { EndingsPage } from './EndingsPage';
import { EventsPage } from './EventsPage';
import styles from './Logbook.module.css';
import { AugmentsPage, EnemiesPage, FeatsPage, type PageProps, ShipsPage } from './pages';
import { ProfileTrouble } from './ProfileTrouble';
import { RecordPage } from './RecordPage';
import { useProgress } from './useProgress';

interface Page {
  name: string;
  Content: ComponentType<PageProps>;
  /** So many, of so many. */
  tally: (progress: Progress) => [number, number];
}

function among(all: readonly { id: string }[], met: Set<string>): [number, number] {
  return [all.filter(({ id }) => met.has(id)).length, all.length];
}

const PAGES: Page[] = [
  { name: 'Ships', Content: ShipsPage, tally: ({ lockedShips }) => [SHIPS.length - lockedShips.size, SHIPS.length] },
  { name: 'Feats', Content: FeatsPage, tally: ({ feats }) => among(FEATS, feats) },
  { name: 'Events', Content: EventsPage, tally: ({ events }) => among(EVENTS, events) },
  { name: 'Enemies', Content: EnemiesPage, tally: ({ enemies }) => among(SHIP_CONTENT.enemies, enemies) },
  { name: 'Augments', Content: AugmentsPage, tally: ({ augments }) => among(SHIP_CONTENT.augments, augments) },
  { name: 'Endings', Content: EndingsPage, tally: ({ endings }) => among(endingsWith([]), endings) },
  {
    name: 'Wins',
    Content: RecordPage,
    tally: ({ voyages }) => [voyages.filter(({ outcome }) => outcome === 'victory').length, voyages.length],
  },
];

export default function LogbookScreen() {
  const progress = useProgress();
  const [open, setOpen] = useState(itemAt(PAGES, 0));
  return (
    <SetupFrame
      title="Logbook"
      sky="none"
      status={<ProfileTrouble otherwise="Written up at the end of each voyage, won or lost." />}
      tools={
        <Button variant="go" onClick={() => openSetup(VOYAGE)}>
          <Rocket size={18} />
          Hangar
        </Button>
      }
    >
      <div className={styles.book}>
        <nav aria-label="Pages" className={styles.index}>
          {PAGES.map((page) => {
            const [met, all] = page.tally(progress);
            return (
              <button key={page.name} type="button" aria-pressed={page === open} onClick={() => setOpen(page)}>
                <b>{page.name}</b> <span>{`${met} of ${all}`}</span>
                <span className={styles.bar}>
                  <i style={{ width: `${(100 * met) / Math.max(1, all)}%` }} />
                </span>
              </button>
            );
          })}
        </nav>
        <section key={open.name} aria-label={`${open.name} page`} tabIndex={0} className={styles.page}>
          <open.Content progress={progress} />
        </section>
      </div>
    </SetupFrame>
  );
}
