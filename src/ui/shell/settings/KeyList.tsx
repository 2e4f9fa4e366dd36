import type { ReactNode } from 'react';
import text from '../../theme/text.module.css';
import styles from './KeyList.module.css';

interface KeyListProps<Action> {
  groups: readonly { name: string; actions: readonly Action[]; note?: string }[];
  nameOf: (action: Action) => string;
  keyFor: (action: Action) => ReactNode;
}

/** Every action by its screen, each beside whatever `keyFor` draws. */
export function KeyList<Action extends string>({ groups, nameOf, keyFor }: KeyListProps<Action>) {
  return groups.map(({ name, actions, note }) => (
    <section key={name} aria-label={name} data-panel={name} className={styles.group}>
      <h3 className={text.caption}>{name}</h3>
      {note && <p className={text.note}>{note}</p>}
      <ul>
        {actions.map((action) => (
          <li key={action}>
            {nameOf(action)} {keyFor(action)}
          </li>
        ))}
      </ul>
    </section>
  ));
}
