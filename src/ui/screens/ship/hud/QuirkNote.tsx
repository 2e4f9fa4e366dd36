import { quirkWords } from '../../../../sims/ship/view/quirk-words';
import text from '../../../theme/text.module.css';
import { useFight } from '../connection';

export default function QuirkNote() {
  const ship = useFight(({ setup }) => setup.player);
  return (
    <p className={text.note}>
      {ship.quirk?.name}: {quirkWords(ship)}
    </p>
  );
}
