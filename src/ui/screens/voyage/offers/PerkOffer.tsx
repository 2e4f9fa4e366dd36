import { ChevronsUp } from 'lucide-react';
import { useRef, useState } from 'react';
import { perkWords } from '../../../../sims/ship/modifiers/words';
import type { Perk } from '../../../../sims/ship/schema';
import type { Interlude, MemberView } from '../../../../sims/voyage/view/summary';
import { SYSTEMS } from '../../../../sims/ship/systems/list';
import { ThingIcon } from '../../../art/thing-icons';
import { actionAt } from '../../../input/bindings';
import { useIsReplay } from '../../../shell/game/useIsReplay';
import { Face } from '../../../art/faces/Face';
import text from '../../../theme/text.module.css';
import { Button } from '../../../widgets/Button';
import { Dialog } from '../../../widgets/dialogs/Dialog';
import { sendFrom } from '../CommandButton';
import { useVoyage } from '../connection';
import styles from './PerkOffer.module.css';

/** A whole crew can earn its first perks in one fight, which is too many for a newcomer to be asked at once. */
const MOST_ASKED_IN_FIRST_SECTOR = 2;

/** Opens by itself once the beacon's business is done, or before another fight. Put off, it waits behind a button. */
export function PerkOffer({ interlude: { crew, scene, map } }: { interlude: Interlude }) {
  const [asked, setAsked] = useState<'open' | 'later' | null>(null);
  const [chosenAt, setChosenAt] = useState<number[]>([]);
  const isFirstSector = useVoyage(({ summary }) => summary.sector === 1);
  const isReplay = useIsReplay();
  const waiting = crew.filter(({ perksOffered }) => perksOffered.length > 0);
  const [member] = waiting;
  if (!member && asked) setAsked(null);
  if (!member || isReplay) return null;
  const visit = map.trail.length;
  const hasHadEnough = isFirstSector && chosenAt.filter((at) => at === visit).length >= MOST_ASKED_IN_FIRST_SECTOR;
  const isDue = !hasHadEnough && (scene.kind === 'map' || (scene.kind === 'report' && scene.next === 'fight'));
  return (
    <>
      <Button small aria-haspopup="dialog" className={styles.reminder} onClick={() => setAsked('open')}>
        <ChevronsUp size={16} aria-hidden /> Choose a perk{waiting.length > 1 && ` (${waiting.length})`}
      </Button>
      {(asked === 'open' || (isDue && !asked)) && (
        <PerkDialog
          member={member}
          others={waiting.slice(1)}
          onChosen={() => setChosenAt([...chosenAt, visit])}
          onClose={() => setAsked('later')}
        />
      )}
    </>
  );
}

interface PerkDialogProps {
  member: MemberView;
  /** Those who have a perk to choose after this one. */
  others: MemberView[];
  onChosen: () => void;
  onClose: () => void;
}

function PerkDialog({ member, others, onChosen, onClose }: PerkDialogProps) {
  const { sheet, species, skills, perks, perksOffered } = member;
  const group = useRef<HTMLDivElement>(null);
  function choose(index: number): void {
    const perk = perksOffered[index];
    if (!perk || !group.current) return;
    sendFrom(group.current, { kind: 'choose_perk', crew: sheet.id, perk: perk.id });
    onChosen();
  }
  const record = [
    species.name,
    ...skills.filter(({ level }) => level > 0).map(({ system, percent }) => `${SYSTEMS[system].name} +${percent}%`),
    species.ability && `Ability: ${species.ability.name}`,
    ...perks.map(({ name }) => name),
  ];
  return (
    <Dialog
      title={`${sheet.name} has earned a perk`}
      description={record.filter(Boolean).join(' · ')}
      className={styles.dialog}
      keys={{ choice1: () => choose(0), choice2: () => choose(1) }}
      onDismiss={onClose}
    >
      <Face body={species.body} skin={species.skin} seed={sheet.name} mood="glad" />
      {/* Made afresh for each offer, so that a second Enter does not answer the next. */}
      <div key={`${sheet.id} ${perks.length}`} ref={group} role="group" aria-label="Perks" className={styles.perks}>
        {perksOffered.map((perk, index) => (
          <Button
            key={perk.id}
            hint={actionAt('choice', index)}
            className={styles.perk}
            // The second half of a double click would land on the next offer.
            onClick={({ detail }) => detail < 2 && choose(index)}
          >
            <PerkFace perk={perk} />
          </Button>
        ))}
      </div>
      <footer>
        <span className={text.note}>
          It is theirs for the voyage.{' '}
          {others.length > 0 && `Also waiting: ${others.map((other) => other.sheet.name).join(', ')}.`}
        </span>
        <Button small autoFocus hint="cancel" onClick={onClose}>
          Later
        </Button>
      </footer>
    </Dialog>
  );
}

function PerkFace({ perk }: { perk: Perk }) {
  const { aboard, anywhere } = perkWords(perk);
  return (
    <>
      <span aria-hidden className={styles.patch}>
        <ThingIcon icon={perk.icon} size={28} />
      </span>
      <span className={styles.words}>
        <b>{perk.name}</b>
        <i>{perk.description}</i>
        {aboard && (
          <span>
            <small>In a ship fight</small> {aboard}
          </span>
        )}
        {anywhere && (
          <span>
            <small>On their sheet</small> {anywhere}
          </span>
        )}
      </span>
    </>
  );
}
