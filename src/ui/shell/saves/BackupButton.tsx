import { DatabaseBackup } from 'lucide-react';
import { openSetup } from '../../../store/navigation/navigation';
import { Button } from '../../widgets/Button';

export function BackupButton() {
  return (
    <Button onClick={() => openSetup('backup')}>
      <DatabaseBackup size={18} />
      Back up or restore
    </Button>
  );
}
