import type { LoggedEvent } from '../../../../kernel/run';
import type { BattleEvent } from '../../../../sims/battle/schema';
import { useStore } from '../../../../store/game/store';
import { useIsReplay } from '../../../shell/game/useIsReplay';
import { EventLog, type LogLine } from '../../../shell/log/EventLog';
import { useEventLog } from '../../../shell/log/useEventLog';
import text from '../../../theme/text.module.css';
import { battle, reportedBattle } from '../connection';
import { tell } from './log-words';
import { usePlayedEvents, wasWitnessed } from '../playback/playback';

/** Beside the board. The log-only view has them all. */
const MOST_EVENTS = 120;

export function BattleLog({ isWhole = false, className }: { isWhole?: boolean; className?: string }) {
  const mostLines = isWhole ? Infinity : MOST_EVENTS;
  const past = () => battle.recentEvents(mostLines).filter((logged) => roundAt(logged.t) > 0 && wasWitnessed(logged));
  const { lines, hear } = useEventLog({ past, lineFor, mostLines });
  const isReplay = useIsReplay();
  usePlayedEvents(hear);
  return (
    <EventLog lines={lines} className={className}>
      {lines.length === 0 && (
        <p className={text.note}>
          {isReplay ? 'Nothing has happened yet.' : 'Nothing happens until you end the round.'}
        </p>
      )}
    </EventLog>
  );
}

/** Inside a longer game the first round is not the first step, and earlier battles come out at 0 or less. */
function roundAt(t: number): number {
  return battle.current().summary.round - ((useStore.getState().run?.t ?? 0) - t);
}

function lineFor({ sequence, t, event }: LoggedEvent<BattleEvent>): LogLine | null {
  const told = tell(event, new Map(reportedBattle().summary.units.map((unit) => [unit.id, unit])));
  return told && { sequence, words: told[0], tone: told[1], section: `Round ${roundAt(t)}` };
}
