import { Bandage, Dices, Gift, KeyRound, type LucideIcon, Skull, Star, Store, Swords } from 'lucide-react';
import { Fragment } from 'react';
import type { Chip } from '../../../../sims/voyage/view/scene-summary';
import { PALETTE } from '../../../theme/palette';
import { tint } from '../../../theme/tint';
import styles from './Choice.module.css';
import { LINE_MARKS } from './line-marks';

const COLOURS: Record<Chip['kind'], string> = {
  need: PALETTE.ours,
  cost: PALETTE.warn,
  odds: '#b4c4d9',
  gain: PALETTE.power,
  loss: '#ff8590',
};

const ICONS: Record<NonNullable<Chip['about']>, { Icon: LucideIcon }> = {
  ...LINE_MARKS,
  cure: { Icon: Bandage },
  injury: { Icon: Bandage },
  skill: { Icon: Star },
  perk: { Icon: Star },
  pick: { Icon: Gift },
  prize: { Icon: Gift },
  chart: LINE_MARKS.map,
  quest: LINE_MARKS.map,
  store: { Icon: Store },
  fight: { Icon: Swords },
  boarding: { Icon: Swords },
  derelict: { Icon: Skull },
};

/** What is sure is filled in, and what only may happen is an outline. */
export function Chips({ chips }: { chips: Chip[] }) {
  return (
    <span className={styles.chips}>
      {chips.map(({ kind, about, text, isSure }, index) => {
        const Icon = about ? ICONS[about].Icon : kind === 'odds' ? Dices : KeyRound;
        return (
          <Fragment key={index}>
            <span data-sure={isSure} className={styles.chip} style={tint(COLOURS[kind])}>
              <Icon size={13} aria-hidden />
              {text}
            </span>{' '}
          </Fragment>
        );
      })}
    </span>
  );
}
