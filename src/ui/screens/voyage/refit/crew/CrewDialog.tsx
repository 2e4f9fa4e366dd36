import { useState } from 'react';
import type { Item } from '../../../../../sims/crew/schema';
import { MOST } from '../../../../../sims/voyage/limits';
import text from '../../../../theme/text.module.css';
import { Inventory } from '../../../../shell/sheet/Inventory';
import { useInterlude, voyage } from '../../connection';
import styles from './CrewDialog.module.css';
import { Dossier } from './Dossier';
import { MemberButton } from './MemberButton';
import { RefitDialog } from '../RefitDialog';

export function CrewDialog({ onClose }: { onClose: () => void }) {
  const interlude = useInterlude();
  const [picked, pick] = useState(0);
  const member = interlude?.crew[picked];
  if (!interlude || !member) return null;
  const { crew, refit } = interlude;
  const berths = refit.spec.quirk?.berths ?? MOST.crew;
  const issue = ({ id }: Item) => voyage.send({ kind: 'issue_item', crew: member.sheet.id, item: id });
  return (
    <RefitDialog
      title="Crew"
      description={`${crew.length} aboard, and ${berths === 1 ? 'one berth' : `berths for ${berths}`}.`}
      className={styles.columns}
      onClose={onClose}
    >
      <div role="group" aria-label="Members" className={styles.roll}>
        {crew.map((other, place) => (
          <MemberButton key={other.sheet.id} member={other} isPicked={place === picked} onPick={() => pick(place)}>
            {other.species.name}
          </MemberButton>
        ))}
      </div>
      <Dossier key={member.sheet.id} member={member} />
      <section aria-label="Locker" className={styles.locker}>
        <h3 className={text.caption}>Locker</h3>
        <Inventory
          sheet={{ ...member.sheet, items: refit.locker }}
          consumableVerb="Carry"
          emptyNote="Nothing but a smell. Gear comes from stores, wrecks and wagers."
          onUse={issue}
        />
      </section>
    </RefitDialog>
  );
}
