import type { ReactNode } from 'react';
import type { Action } from '../../input/bindings';
import text from '../../theme/text.module.css';
import { actionName, KEY_GROUPS } from '../../../store/profile/key-groups';
import styles from './KeyList.module.css';

/** Every action by its screen, each beside whatever `keyFor` draws. */
export function KeyList({ keyFor }: { keyFor: (action: Action) => ReactNode }) {
  return KEY_GROUPS.map(({ name, actions, note }) => (
    <section key={name} aria-label={name} className={styles.group}>
      <h3 className={text.caption}>{name}</h3>
      {note && <p className={text.note}>{note}</p>}
      <ul>
        {actions.map((action) => (
          <li key={action}>
            {actionName(action)} {keyFor(action)}
          </li>
        ))}
      </ul>
    </section>
  ));
}
