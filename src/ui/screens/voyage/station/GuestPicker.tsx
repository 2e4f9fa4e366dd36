import type { GuestPrize } from '../../../../sims/voyage/schema';
import type { SideView } from '../../../../sims/voyage/view/station-summary';
import text from '../../../theme/text.module.css';
import styles from '../offers/Offer.module.css';

const PRIZES: Record<GuestPrize, string> = {
  perk: 'earns them a perk',
  recruit: 'brings a recruit',
  augment: 'brings one of three augments',
};

interface GuestPickerProps {
  guests: SideView['guests'];
  guest: string | null;
  onPick: (id: string | null) => void;
}

export function GuestPicker({ guests, guest, onPick }: GuestPickerProps) {
  const prize = guests.find(({ id }) => id === guest)?.prize;
  return (
    <>
      <label className={styles.row}>
        <span className={text.caption}>Lend</span>
        <select aria-label="Lend" value={guest ?? ''} onChange={({ target }) => onPick(target.value || null)}>
          <option value="">Nobody</option>
          {guests.map(({ id, name, skating, shooting }) => (
            <option key={id} value={id}>
              {name} · skating {skating}, shooting {shooting}
            </option>
          ))}
        </select>
      </label>
      <p className={text.note}>
        A win with {guest ? 'them' : 'one of the crew'} on the ice {prize ? PRIZES[prize] : 'pays a prize'}. If they are
        hurt, the fleet gains a jump.
      </p>
    </>
  );
}
