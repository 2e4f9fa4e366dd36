import { BookOpen } from 'lucide-react';
import { openSetup } from '../../../store/navigation/navigation';
import { Button } from '../../widgets/Button';

export function LogbookButton() {
  return (
    <Button onClick={() => openSetup('logbook')}>
      <BookOpen size={18} />
      Logbook
    </Button>
  );
}
