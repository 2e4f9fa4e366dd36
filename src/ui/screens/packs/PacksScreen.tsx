import { PackagePlus } from 'lucide-react';
import { counted } from '../../../kernel/words';
import { addPack } from '../../../store/packs/actions';
import { goWithoutPacks, refreshPacks, usePacks } from '../../../store/packs/packs';
import { Button } from '../../widgets/Button';
import { FileButton } from '../../widgets/FileButton';
import { Panel } from '../../widgets/Panel';
import text from '../../theme/text.module.css';
import { SetupFrame } from '../../shell/setup/SetupFrame';
import { PackCard } from './PackCard';
import styles from './PacksScreen.module.css';
import { ReplaceDialog } from './ReplaceDialog';
import { useActivePacks } from '../../shell/packs/useActivePacks';

export default function PacksScreen() {
  const on = useActivePacks().length;
  const kept = usePacks((store) => store.kept);
  const isUnread = usePacks((store) => store.isUnread);
  const status = on > 0 ? `New games start with ${counted(on, 'pack')}.` : 'New games start with no packs.';
  return (
    <SetupFrame title="Packs" sky="none" status={isUnread ? 'Your packs could not be read.' : status}>
      <div className={styles.packs}>
        {kept?.map((entry) => (
          <PackCard key={entry.key} kept={entry} />
        ))}
        {isUnread ? <Unread /> : <Invitation />}
      </div>
      <ReplaceDialog />
    </SetupFrame>
  );
}

function Unread() {
  const goesWithout = usePacks((store) => store.goesWithout);
  return (
    <Panel className={styles.invitation}>
      <p>
        The browser failed to read your packs. They have not been touched.{' '}
        {goesWithout ? 'Until it can, new games in this tab start without them.' : 'New games wait for them.'}
      </p>
      <Button variant="go" onClick={refreshPacks}>
        Try again
      </Button>
      {!goesWithout && <Button onClick={goWithoutPacks}>Play without them</Button>}
    </Panel>
  );
}

function Invitation() {
  return (
    <Panel className={styles.invitation}>
      <p>
        A pack is one JSON file that adds or replaces ships, weapons, enemies, events, monsters, teams and scenarios.
      </p>
      <FileButton variant="go" label="Pack to add" onFile={addPack}>
        <PackagePlus size={18} />
        Add a pack
      </FileButton>
      <p className={text.note}>
        Or drop one anywhere on the page. A game under way keeps the packs that it began with.
      </p>
    </Panel>
  );
}
