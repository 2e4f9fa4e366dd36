import { Package, TriangleAlert } from 'lucide-react';
import { openSetup } from '../../../store/navigation/navigation';
import { usePacks } from '../../../store/packs/packs';
import { Button } from '../../widgets/Button';
import { useActivePacks } from './useActivePacks';

export function PacksButton() {
  const on = useActivePacks().length;
  const faulty = usePacks(({ kept }) => kept?.filter(({ problem }) => problem !== null).length ?? 0);
  const isUnread = usePacks((store) => store.isUnread);
  const standing = isUnread ? ' · not read' : faulty > 0 ? ` · ${faulty} left off` : on > 0 ? ` · ${on} on` : '';
  return (
    <Button onClick={() => openSetup('packs')}>
      {isUnread || faulty > 0 ? <TriangleAlert size={18} /> : <Package size={18} />}
      Packs{standing}
    </Button>
  );
}
