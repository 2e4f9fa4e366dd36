import { useEffect, useMemo, useState } from 'react';
import { counted } from '../../../kernel/words';
import { PagedDialog } from '../../widgets/dialogs/PagedDialog';
import text from '../../theme/text.module.css';
import { useActivePacks } from '../../shell/packs/useActivePacks';
import { useStore } from '../../../store/game/store';
import { openPacks } from '../../../games/packs';
import { onDemand } from '../../../store/navigation/on-demand';
import type { Pack } from '../../../content/packs/read';
import styles from './Help.module.css';
import { entriesMatching, type Entry, referenceWith, TOPICS } from './reference';
import { Controls } from './Controls';

const PAGES = ['keys', ...TOPICS] as const;

export default function HelpDialog({ onClose }: { onClose: () => void }) {
  const packs = usePacksInPlay();
  const reference = useMemo(() => referenceWith(packs), [packs]);
  const [page, setPage] = useState<(typeof PAGES)[number]>('keys');
  const [query, setQuery] = useState('');
  const found = query.trim() ? entriesMatching(Object.values(reference).flat(), query) : null;
  const entries = found ?? (page === 'keys' ? null : reference[page]);

  function turnTo(next: typeof page): void {
    setPage(next);
    setQuery('');
  }
  const search = (
    <input
      type="search"
      aria-label="Search the reference"
      placeholder="Search"
      className={styles.search}
      value={query}
      onChange={({ target }) => setQuery(target.value)}
    />
  );
  return (
    <PagedDialog
      title="Help"
      description="The controls, and all that you can fit, find or fight."
      pages={PAGES}
      page={found ? null : page}
      onPage={turnTo}
      onClose={onClose}
      tools={search}
    >
      {found && (
        <p role="status">
          {found.length > 0 ? `${counted(found.length, 'result')}.` : 'Nothing matches. Try one word, such as “fire”.'}
        </p>
      )}
      {entries ? (
        <ul className={styles.entries}>
          {entries.map((entry) => (
            <EntryCard key={entry.id} entry={entry} />
          ))}
        </ul>
      ) : (
        <Controls />
      )}
    </PagedDialog>
  );
}

/** A game keeps the packs that it began with, whatever has been switched on or off since. */
function usePacksInPlay(): Pack[] {
  const active = useActivePacks();
  const recipe = useStore(({ screen, run }) => (screen === 'game' ? run?.game.recipe : undefined));
  const [own, setOwn] = useState<Pack[]>([]);
  useEffect(() => void onDemand(openPacks(recipe?.packs), setOwn), [recipe]);
  return recipe ? own : active;
}

function EntryCard({ entry: { name, kind, facts, notes, picture } }: { entry: Entry }) {
  return (
    <li className={styles.entry}>
      {picture && (
        <span aria-hidden className={styles.picture}>
          {picture}
        </span>
      )}
      <div>
        <header>
          <h3>{name}</h3>
          <span className={text.caption}>{kind}</span>
        </header>
        <p>{facts}</p>
        {notes.map((note, index) => (
          <p key={index} className={text.note}>
            {note}
          </p>
        ))}
      </div>
    </li>
  );
}
