import type { ReactNode } from 'react';
import { capitalised, counted } from '../../../kernel/words';
import { FOR_GOOD, type Gear, type Sheet } from '../../../sims/crew/schema';
import { healthShare, statOf } from '../../../sims/crew/sheet';
import text from '../../theme/text.module.css';
import { EffectIcon } from '../../art/thing-icons';
import { ItemLine } from './ItemLine';
import { effectWords, meaningOf, sumWords } from './sheet-words';
import styles from './Sheet.module.css';

const LISTED_STATS = ['attack', 'defense', 'speed', 'magic'] as const;

/** Takes its colour from `--tint`. `isBrief` leaves out how the total adds up. */
export function Health({ sheet, isBrief = false }: { sheet: Sheet; isBrief?: boolean }) {
  const [health, most] = [Math.ceil(sheet.health), statOf(sheet, 'health')];
  return (
    <div>
      <div
        role="meter"
        aria-label={`${sheet.name} health`}
        aria-valuemin={0}
        aria-valuemax={most}
        aria-valuenow={health}
        className={styles.health}
      >
        <i style={{ scale: `${healthShare(sheet)} 1` }} />
      </div>
      <p className={text.note}>
        {[`${health} / ${most} ${sheet.troops ? 'men' : 'health'}`, !isBrief && sumWords(sheet, 'health')]
          .filter(Boolean)
          .join(' · ')}
      </p>
    </div>
  );
}

/** The battalion that a hero leads, if any. */
export function Troops({ sheet: { troops } }: { sheet: Sheet }) {
  if (!troops) return null;
  return (
    <p className={text.note}>
      <b>{troops.name}</b>, {troops.type.replace('_', ' ')}
      <br />
      Training {troops.training} · armament {troops.armament}
    </p>
  );
}

interface SheetViewProps {
  sheet: Sheet;
  /** Rounds played of the battle that it is in. They have been counted off even an effect that lasts for good. */
  round?: number;
  besideGear?: (gear: Gear) => ReactNode;
}

/** How each stat adds up, then what is affecting it, and what is worn. */
export function SheetView({ sheet, round = 0, besideGear }: SheetViewProps) {
  const resists = [...new Set([...sheet.resists, ...(sheet.armor?.resists ?? [])])];
  const worn = [sheet.weapon, sheet.armor].filter((gear) => gear !== null);
  return (
    <>
      <table className={styles.stats}>
        <tbody>
          {LISTED_STATS.filter((stat) => stat !== 'magic' || statOf(sheet, stat) > 0).map((stat) => (
            <tr key={stat}>
              <th scope="row">{capitalised(stat)}</th>
              <td className={text.figure}>{statOf(sheet, stat)}</td>
              <td className={styles.sum}>
                <div>{meaningOf(sheet, stat)}</div> <div>{sumWords(sheet, stat)}</div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <ul aria-label="Effects and traits" className={styles.traits}>
        {sheet.effects.map((effect, index) => (
          <li key={index}>
            <EffectIcon effect={effect} />
            {capitalised(effectWords(effect))} ·{' '}
            {effect.rounds + round >= FOR_GOOD ? (effect.name ?? 'for good') : counted(effect.rounds, 'round')}
          </li>
        ))}
        {resists.length > 0 && <li>Resists {resists.join(', ')}</li>}
        {sheet.fears.length > 0 && <li data-weakness>Fears {sheet.fears.join(', ')}</li>}
      </ul>
      <ul aria-label="Gear" className={styles.list}>
        {worn.map((gear) => (
          <li key={gear.slot}>
            <ItemLine owner={sheet} item={gear} />
            {besideGear?.(gear)}
          </li>
        ))}
      </ul>
    </>
  );
}
