import { Telescope } from 'lucide-react';
import { Suspense, useState } from 'react';
import { setPaused, useStore } from '../../../../store/game/store';
import { Button } from '../../../widgets/Button';
import { optional } from '../../../widgets/optional';
import { Tooltip } from '../../../widgets/Tooltip';
import { useActions } from '../../../input/actions';
import { useFight } from '../connection';
import styles from './Forecast.module.css';

const ForecastPanel = optional(() => import('./ForecastPanel'));

/** The button shows while the fight is paused. Its key works at any time, and pauses. */
export function Forecast() {
  const isUnderWay = useFight(({ status }) => status === 'realtime');
  const isOffered = useStore(({ paused }) => paused) && isUnderWay;
  const [isOpen, setOpen] = useState(false);
  if (isOpen && !isOffered) setOpen(false);

  function toggle(): void {
    if (!isUnderWay) return;
    setPaused(true);
    setOpen(!isOpen);
  }
  useActions({ forecast: toggle });

  if (!isOffered) return null;
  return (
    <div className={styles.corner}>
      <Tooltip
        title="Forecast"
        hint="forecast"
        body="Plays the fight out from here, to see how each power split fares."
      >
        <Button small hint="forecast" pressed={isOpen} onClick={toggle}>
          <Telescope size={15} /> Forecast
        </Button>
      </Tooltip>
      <Suspense>{isOpen && <ForecastPanel onClose={toggle} />}</Suspense>
    </div>
  );
}
