import text from '../../../theme/text.module.css';
import { useFight } from '../connection';

/** For the enemy's hull panel: their names, or for its tooltip what to do about each. */
export default function TraitNames({ isExplained = false }: { isExplained?: boolean }) {
  const traits = useFight(({ setup }) => setup.enemy.traits) ?? [];
  if (!isExplained) return <b>{traits.map(({ name }) => `${name} · `)}</b>;
  return traits.map(({ id, name, description, advice }) => (
    <p key={id} className={text.note}>
      {name}: {description} {advice}
    </p>
  ));
}
