import { Panel } from '../kit/Panel';
import text from '../kit/text.module.css';
import { useBattle } from './connection';
import { usePlayback } from './playback';
import styles from './RoundPanel.module.css';

export function RoundPanel({ className }: { className?: string }) {
  const { name, round: played } = useBattle(({ summary }) => summary);
  const isOver = useBattle(({ status }) => status !== 'turn');
  const isPlaying = usePlayback((playback) => playback.isPlaying);
  return (
    <Panel className={`${styles.panel} ${className}`}>
      <h1 className={text.heading}>Round {isPlaying || isOver ? played : played + 1}</h1>
      <p className={text.note}>{name}</p>
    </Panel>
  );
}
