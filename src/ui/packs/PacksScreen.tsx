import { PackagePlus } from 'lucide-react';
import { useRef } from 'react';
import { counted } from '../../kernel/words';
import { addPack } from '../../store/pack-actions';
import { usePacks } from '../../store/packs';
import { Button } from '../kit/Button';
import { Panel } from '../kit/Panel';
import text from '../kit/text.module.css';
import { SetupFrame } from '../ship/setup/SetupFrame';
import { PackCard } from './PackCard';
import styles from './PacksScreen.module.css';
import { useActivePacks } from './useActivePacks';

export default function PacksScreen() {
  const on = useActivePacks().length;
  const kept = usePacks((store) => store.kept);
  const status = on > 0 ? `New games start with ${counted(on, 'pack')}.` : 'New games start with no packs.';
  return (
    <SetupFrame title="Packs" sky="none" status={status}>
      <div className={styles.packs}>
        {kept?.map((entry) => (
          <PackCard key={entry.key} kept={entry} />
        ))}
        <Invitation />
      </div>
    </SetupFrame>
  );
}

function Invitation() {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <Panel className={styles.invitation}>
      <p>
        A pack is one JSON file that adds or replaces ships, weapons, enemies, events, monsters, teams and scenarios.
      </p>
      <Button variant="go" onClick={() => picker.current?.click()}>
        <PackagePlus size={18} />
        Add a pack
      </Button>
      <p className={text.note}>
        Or drop one anywhere on the page. A game under way keeps the packs that it began with.
      </p>
      <input
        ref={picker}
        type="file"
        aria-label="Pack to add"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void addPack(file);
          // So that the same file, once mended, can be chosen again.
          target.value = '';
        }}
      />
    </Panel>
  );
}
