import { Package, TriangleAlert } from 'lucide-react';
import { openSetup } from '../../../store/navigation/navigation';
import { usePacks } from '../../../store/packs/packs';
import { Button } from '../../widgets/Button';
import { useActivePacks } from './useActivePacks';

export function PacksButton({ onlyInTrouble = false }: { onlyInTrouble?: boolean }) {
  const on = useActivePacks().length;
  const faulty = usePacks(({ kept }) => kept?.filter(({ problem }) => problem !== null).length ?? 0);
  const isUnread = usePacks((store) => store.isUnread);
  const standing = isUnread ? ' · not read' : faulty > 0 ? ` · ${faulty} left off` : on > 0 ? ` · ${on} on` : '';
  const isInTrouble = isUnread || faulty > 0;
  if (onlyInTrouble && !isInTrouble) return null;
  return (
    <Button onClick={() => openSetup('packs')}>
      {isInTrouble ? <TriangleAlert size={18} /> : <Package size={18} />}
      Packs{standing}
    </Button>
  );
}
