import { Coins, Heart, Menu, Wheat } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useActions } from '../../../input/actions';
import { isFocusFree, useFocusIs } from '../../../input/focus/free';
import { settleFocus } from '../../../input/focus/steering';
import { Button } from '../../../widgets/Button';
import { GameMenu } from '../../../shell/menus/GameMenu';
import { Panel } from '../../../widgets/Panel';
import { PALETTE } from '../../../theme/palette';
import { usePrologue } from '../connection';
import styles from './Chapter.module.css';

interface ChapterProps {
  title: string;
  /** The picture, and whatever stands on it. */
  scene: ReactNode;
  /** The side panel, under the province's figures. */
  children: ReactNode;
}

export function Chapter({ title, scene, children }: ChapterProps) {
  const { support, gold, food } = usePrologue(({ summary }) => summary.province);
  const [isMenuOpen, setMenuOpen] = useState(false);
  useActions({ cancel: () => setMenuOpen(true) });
  // From no control, Enter goes to the next thing to do.
  useActions({ confirm: () => void settleFocus() }, { isOn: useFocusIs(isFocusFree) });
  return (
    <div className={styles.frame}>
      <div className={styles.chapter}>
        <div className={styles.scene}>{scene}</div>
        <Panel aria-label={title} data-panel="province" className={styles.side}>
          <header className={styles.header}>
            <h2 className={styles.title}>{title}</h2>
            <Button small variant="square" aria-label="Menu" onClick={() => setMenuOpen(true)}>
              <Menu size={18} />
            </Button>
          </header>
          <p className={styles.figures}>
            <span>
              <Heart size={16} color={PALETTE.ours} /> <b>{support}</b> support
            </span>
            <span>
              <Coins size={16} color={PALETTE.warn} /> <b>{gold}</b> gold
            </span>
            <span>
              <Wheat size={16} color={PALETTE.power} /> <b>{food.toLocaleString('en')}</b> food
            </span>
          </p>
          {children}
        </Panel>
        {isMenuOpen && <GameMenu onClose={() => setMenuOpen(false)} />}
      </div>
    </div>
  );
}
