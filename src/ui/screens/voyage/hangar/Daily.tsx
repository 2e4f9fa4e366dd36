import { CalendarDays, Copy, Rocket } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { outfittedShip } from '../../../../content/voyage-content';
import { dailyOn, today } from '../../../../games/daily';
import { beginDaily } from '../../../../store/navigation/daily';
import { continueGame } from '../../../../store/navigation/navigation';
import { dailyLine } from '../../../../store/profile/daily-tries';
import { useProfile } from '../../../../store/profile/profile';
import { useSavedGames } from '../../../shell/saves/useSavedGames';
import text from '../../../theme/text.module.css';
import { Button } from '../../../widgets/Button';
import { Dialog } from '../../../widgets/dialogs/Dialog';
import { ShipPicture } from '../../logbook/ShipPicture';
import styles from './Daily.module.css';

/** The clock is asked this often, since one long timer would be late after a sleep. */
const CLOCK_MS = 1000;

function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDate(today()), CLOCK_MS);
    return () => clearInterval(timer);
  }, []);
  return date;
}

export function DailyButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <CalendarDays size={18} />
        Daily voyage
      </Button>
      {isOpen && <DailyDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function DailyDialog({ onClose }: { onClose: () => void }) {
  const date = useToday();
  const daily = useMemo(() => dailyOn(date), [date]);
  const ship = useMemo(() => outfittedShip(daily.ship.id, []), [daily]);
  const { profile, isRead, trouble } = useProfile();
  const [games] = useSavedGames();
  if (!isRead || !games) return null;
  const tried = profile.dailies.find((first) => first.date === date);
  const underWay = games.find(({ slot }) => slot.id === tried?.slot);
  const latest = profile.dailies.toSorted((a, b) => a.date.localeCompare(b.date)).findLast(({ result }) => result);
  const standing = underWay
    ? `Your first try is under way. ${underWay.standing}.`
    : tried
      ? `Today’s first try ${tried.result ? 'is recorded' : 'was left unfinished'}. Another does not replace it.`
      : 'Your first try is the one recorded, even if you abandon it.';
  const launch = () => {
    onClose();
    void (underWay ? continueGame(underWay.slot) : beginDaily(daily));
  };
  return (
    <Dialog
      title="Daily voyage"
      description={`${date}, by UTC. The same for everyone: on Normal, and without packs.`}
      className={styles.dialog}
      onDismiss={onClose}
    >
      <div className={styles.plan}>
        <div className={styles.ship}>
          <ShipPicture ship={ship} />
          <h3 className={text.heading}>{ship.name}</h3>
        </div>
        <ul aria-label="Rule changes">
          {daily.rules.map(({ id, name, description }) => (
            <li key={id}>
              <b>{name}</b> {description}
            </li>
          ))}
        </ul>
      </div>
      <p className={text.note}>{trouble ?? standing}</p>
      <div className={styles.buttons}>
        <Button variant="go" onClick={launch}>
          <Rocket size={18} />
          {underWay ? 'Continue' : tried ? 'Fly it again' : 'Fly it'}
        </Button>
        <Button hint="cancel" onClick={onClose}>
          Close
        </Button>
      </div>
      {latest?.result && <DailyResult key={latest.date} line={dailyLine(latest, latest.result)} />}
    </Dialog>
  );
}

/** A click selects the line, for where the browser lends no clipboard. */
export function DailyResult({ line }: { line: string }) {
  const [label, setLabel] = useState('Copy result');
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(line);
      setLabel('Copied');
    } catch {
      setLabel('Copy it by hand');
    }
  };
  return (
    <div className={styles.result}>
      <p>{line}</p>
      <Button small aria-live="polite" onClick={copy}>
        <Copy size={14} />
        {label}
      </Button>
    </div>
  );
}
