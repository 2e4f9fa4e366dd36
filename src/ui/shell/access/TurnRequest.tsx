import { RotateCwSquare } from 'lucide-react';
import { useEffect, useState } from 'react';
import { setPaused, useStore } from '../../../store/game/store';
import { Button } from '../../widgets/Button';
import { Dialog } from '../../widgets/dialogs/Dialog';
import styles from './access.module.css';

/** It can be refused, since a phone may be fixed in a mount. The game stays paused until the player is ready. */
export default function TurnRequest() {
  const [isRefused, setRefused] = useState(false);
  const isRunning = useStore(({ screen, paused }) => screen === 'game' && !paused);
  useEffect(() => {
    if (isRunning && !isRefused) setPaused(true);
  }, [isRunning, isRefused]);
  if (isRefused) return null;
  return (
    <Dialog
      isChoice
      title="Turn your phone"
      description="The game is laid out sideways. It will wait."
      className={styles.request}
    >
      <RotateCwSquare size={64} strokeWidth={1.25} className={styles.phone} />
      <Button onClick={() => setRefused(true)}>Play upright anyway</Button>
    </Dialog>
  );
}
