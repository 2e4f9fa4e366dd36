import { Bandage } from 'lucide-react';
import { statOf } from '../../../../sims/crew/sheet';
import type { Interlude } from '../../../../sims/voyage/view/summary';
import { Face } from '../../../art/faces/Face';
import styles from './CrewRow.module.css';

/** Everyone aboard. Anyone whom an open choice is about is lit. */
export function CrewRow({ interlude: { crew, scene } }: { interlude: Interlude }) {
  const choices = scene.kind === 'story' ? scene.choices.filter(({ refusal }) => refusal === null) : [];
  return (
    <ul aria-label="Aboard" className={styles.crew}>
      {crew.map(({ sheet, species: { body, skin }, injured }) => (
        <li key={sheet.id} data-lit={choices.some(({ who }) => who === sheet.id)} data-injured={injured}>
          <Face body={body} skin={skin} seed={sheet.name} mood={injured ? 'weary' : undefined} />
          <i aria-hidden className={styles.health} style={{ scale: `${sheet.health / statOf(sheet, 'health')} 1` }} />
          <b>{sheet.name}</b>
          {injured && <Bandage size={20} role="img" aria-label="Injured" />}
        </li>
      ))}
    </ul>
  );
}
