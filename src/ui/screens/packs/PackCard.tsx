import { Download, Play, Trash2, Square, SquareCheck } from 'lucide-react';
import { useState } from 'react';
import { changesBy } from '../../../content/packs/everything';
import type { Lists } from '../../../content/packs/schema';
import { launch } from '../../../store/navigation/navigation';
import { exportPack, removePack, switchPack } from '../../../store/packs/actions';
import type { KeptPack } from '../../../store/packs/kept-packs';
import { Button } from '../../widgets/Button';
import { Panel } from '../../widgets/Panel';
import text from '../../theme/text.module.css';
import styles from './PacksScreen.module.css';

const MOST_NAMES = 12;

export function PackCard({ kept }: { kept: KeptPack }) {
  const { name, pack, isOn, problem } = kept;
  const isActive = isOn && problem === null;
  return (
    <Panel aria-label={name} data-active={isActive} className={styles.card}>
      <header className={styles.row}>
        <h2 className={styles.name}>{name}</h2>
        {pack && (
          <Button aria-label={`Use ${name}`} pressed={isOn} onClick={() => switchPack(kept, !isOn)}>
            {isOn ? <SquareCheck size={16} /> : <Square size={16} />}
            Use
          </Button>
        )}
        <Button aria-label={`Export ${name}`} onClick={() => exportPack(kept)}>
          <Download size={16} />
          Export
        </Button>
        <RemoveButton kept={kept} />
      </header>
      {pack?.description && <p className={text.note}>{pack.description}</p>}
      {problem !== null && <p className={styles.problem}>Left off: {problem}</p>}
      {pack && <Changes lists={pack.lists} />}
      {isActive && pack && pack.lists.scenarios.length > 0 && (
        <div className={styles.row}>
          {pack.lists.scenarios.map(({ id, name: title, description }) => (
            <Button key={id} title={description} onClick={() => launch({ scenario: id, options: {} })}>
              <Play size={16} />
              Play {title}
            </Button>
          ))}
        </div>
      )}
    </Panel>
  );
}

/** It asks once more, since the browser may hold the only copy. */
function RemoveButton({ kept }: { kept: KeptPack }) {
  const [isAsking, setAsking] = useState(false);
  const words = isAsking ? 'Really remove' : 'Remove';
  return (
    <Button
      aria-label={`${words} ${kept.name}`}
      onClick={() => (isAsking ? removePack(kept) : setAsking(true))}
      onBlur={() => setAsking(false)}
    >
      <Trash2 size={16} />
      {words}
    </Button>
  );
}

function Changes({ lists }: { lists: Lists }) {
  const changes = changesBy(lists);
  if (changes.length === 0) return <p className={text.note}>It is empty, and changes nothing.</p>;
  return (
    <dl className={styles.changes}>
      {changes.map(({ kind, added, replaced }) => (
        <div key={kind}>
          <dt className={text.caption}>{kind}</dt>
          <dd>
            {added.length > 0 && <p>Adds {listed(added)}</p>}
            {replaced.length > 0 && <p className={styles.replaced}>Replaces {listed(replaced)}</p>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function listed(names: string[]): string {
  const more = names.length - MOST_NAMES;
  return names.slice(0, MOST_NAMES).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
