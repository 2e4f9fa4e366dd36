import { RefreshCw } from 'lucide-react';
import { applyUpdate, useUpdate } from '../../../store/updates';
import { Button } from '../../widgets/Button';

/** There only while a newer version is waiting. */
export function UpdateButton() {
  const isReady = useUpdate(({ waiting }) => waiting !== null);
  if (!isReady) return null;
  return (
    <Button onClick={() => void applyUpdate()}>
      <RefreshCw size={16} /> Update game
    </Button>
  );
}
