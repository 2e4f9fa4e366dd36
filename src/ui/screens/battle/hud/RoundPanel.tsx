import { CloudLightning } from 'lucide-react';
import { isOutcome } from '../../../../kernel/contract';
import { PALETTE } from '../../../theme/palette';
import { Panel } from '../../../widgets/Panel';
import text from '../../../theme/text.module.css';
import { useBattle } from '../connection';
import { usePlayback } from '../playback/playback';
import styles from './RoundPanel.module.css';

export function RoundPanel({ className }: { className?: string }) {
  const { name, round: played } = useBattle(({ summary }) => summary);
  const isOver = useBattle(({ status }) => isOutcome(status));
  const isPlaying = usePlayback((playback) => playback.isPlaying);
  const isStormy = usePlayback(({ shown }) => shown.weather === 'thunderstorm');
  return (
    <Panel className={`${styles.panel} ${className}`}>
      <h1 className={text.heading}>Round {isPlaying || isOver ? played : played + 1}</h1>
      {isStormy ? (
        <p
          className={`${text.note} ${styles.storm}`}
          style={{ color: PALETTE.ion }}
          title="It douses fire and halves archery."
        >
          <CloudLightning size={14} /> Thunderstorm
        </p>
      ) : (
        <p className={text.note}>{name}</p>
      )}
    </Panel>
  );
}
