import type { ReactNode } from 'react';
import { counted } from '../../../../kernel/words';
import { OrderButton } from '../../../shell/game/OrderButton';
import { Panel } from '../../../widgets/Panel';
import { SpeedControls } from '../../../shell/game/SpeedControls';
import text from '../../../theme/text.module.css';
import type { Switch } from '../../../shell/game/useSwitch';
import { useDerelict } from '../connection';
import { GearButton } from '../GearButton';
import styles from './TopBar.module.css';
import type { FightChoice } from '../useFightChoice';

interface TopBarProps {
  auto: Switch;
  choice: FightChoice;
  note?: ReactNode;
  className?: string;
}

export function TopBar({ auto, choice, note, className }: TopBarProps) {
  const { name, path, scrap } = useDerelict(({ summary }) => summary);
  const depth = useDerelict(({ setup: { maze } }) => ('depth' in maze ? maze.depth : null));
  const isOver = useDerelict(({ status }) => status !== 'turn');
  const facts = [depth && `Depth ${depth}`, `${counted(new Set(path).size, 'room')} explored`, `${scrap} scrap found`];
  return (
    <header data-panel="controls" className={`${styles.bar} ${className}`}>
      <Panel className={styles.wreck}>
        <h1 className={text.heading}>{name}</h1>
        <p className={text.note}>{facts.filter(Boolean).join(' · ')}</p>
      </Panel>
      {note && <Panel className={styles.note}>{note}</Panel>}
      <div className={styles.switches}>
        {!isOver && (
          <>
            {choice.kept && (
              <OrderButton
                name={`Always ${choice.kept}`}
                help="Your answer to every fight. Press to be asked again."
                pressed
                give={() => {
                  choice.keep(null);
                  return null;
                }}
              >
                Always {choice.kept}
              </OrderButton>
            )}
            <GearButton />
            <OrderButton
              name="Auto"
              action="auto"
              help="The team goes on by itself. It waits for you at a choice. Turn it off to decide at every door."
              pressed={auto.isOn}
              give={() => {
                auto.toggle();
                return null;
              }}
            >
              Auto
            </OrderButton>
          </>
        )}
      </div>
      <SpeedControls />
    </header>
  );
}
