import { DatabaseBackup } from 'lucide-react';
import { openSetup } from '../../store/navigation';
import { Button } from '../kit/Button';

export function BackupButton() {
  return (
    <Button onClick={() => openSetup('backup')}>
      <DatabaseBackup size={18} />
      Back up or restore
    </Button>
  );
}
