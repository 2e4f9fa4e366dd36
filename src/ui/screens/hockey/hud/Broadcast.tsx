import { useEffect, useState } from 'react';
import type { Side } from '../../../../sims/hockey/schema';
import { Button } from '../../../widgets/Button';
import { useActions } from '../../../input/actions';
import { useDevice } from '../../../input/device';
import styles from './Broadcast.module.css';
import { match, useMatch } from '../connection';
import { assistWords, nicknameOf, playerNameOf } from '../names';
import { endReplay, useGoalReplays, useReplay } from '../replay';
import { useMatchSounds } from '../sounds';
import { useTeamTint } from '../useTeamTint';

const BANNER_MS = 2400;

interface Announcement {
  sequence: number;
  team: Side;
  teamName: string;
  scorer: string;
  assists: string;
}

/** All that is only for someone watching: sounds, the goal banner and replays. */
export function Broadcast({ isHighlights }: { isHighlights: boolean }) {
  const isReplaying = useReplay(({ isShowing }) => isShowing);
  const goal = useAnnouncement();
  const isStopped = useMatch(({ status }) => status === 'waiting');
  const tintOf = useTeamTint();
  useGoalReplays(isHighlights);
  useMatchSounds(isHighlights);
  if (isReplaying) return <ReplayBadge />;
  if (isStopped) return null;
  if (!goal) return isHighlights && <p className={styles.replay}>ON TO THE NEXT GOAL</p>;
  return (
    <div key={goal.sequence} role="status" aria-label="Goal" className={styles.banner} style={tintOf(goal.team)}>
      <strong>GOAL</strong>
      <p>
        <b>{goal.scorer}</b> for the {goal.teamName}
        <small>{goal.assists}</small>
      </p>
    </div>
  );
}

function useAnnouncement(): Announcement | null {
  const [goal, setGoal] = useState<Announcement | null>(null);
  match.useEvents(({ event, sequence }) => {
    if (event.kind !== 'goal') return;
    const { setup, summary } = match.current();
    setGoal({
      sequence,
      team: event.team,
      teamName: nicknameOf(setup, event.team),
      scorer: playerNameOf(summary, event.scorer),
      assists: assistWords(summary, event.assists),
    });
  });
  useEffect(() => {
    if (!goal) return undefined;
    const timer = setTimeout(() => setGoal(null), BANNER_MS);
    return () => clearTimeout(timer);
  }, [goal]);
  return goal;
}

function ReplayBadge() {
  // A gamepad backs out of it.
  const action = useDevice() === 'gamepad' ? 'cancel' : 'skip';
  useActions({ skip: endReplay });
  useActions({ cancel: endReplay }, { layer: 'aiming', isOn: action === 'cancel' });
  return (
    <div data-panel="replay" role="group" aria-label="Replay" className={styles.replay}>
      REPLAY
      <Button small hint={action} onClick={endReplay}>
        Skip
      </Button>
    </div>
  );
}
