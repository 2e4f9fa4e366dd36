import { useLayoutEffect, useRef, useState } from 'react';
import type { LoggedEvent } from '../../../../kernel/run';
import type { BattleEvent } from '../../../../sims/battle/schema';
import { useStore } from '../../../../store/game/store';
import { announce } from '../../../shell/access/announcer';
import { useBox } from '../../../render/use-box';
import { PALETTE, type Tone } from '../../../theme/palette';
import { Panel } from '../../../widgets/Panel';
import text from '../../../theme/text.module.css';
import styles from './BattleLog.module.css';
import { battle, reportedBattle } from '../connection';
import { tell } from './log-words';
import { usePlayedEvents, wasWitnessed } from '../playback/playback';

/** Beside the board. The log-only view has them all. */
const MOST_EVENTS = 120;
/** Scrolled further back than this, the reader is left where they are. */
const FOLLOWING_PX = 40;

interface Round {
  round: number;
  lines: { sequence: number; words: string; tone: Tone }[];
}

export function BattleLog({ isWhole = false }: { isWhole?: boolean }) {
  const most = isWhole ? Infinity : MOST_EVENTS;
  const [events, setEvents] = useState(() =>
    battle.recentEvents(most).filter((logged) => roundAt(logged.t) > 0 && wasWitnessed(logged)),
  );
  const arrived = useRef<LoggedEvent<BattleEvent>[]>([]);
  // A settled battle tells thousands of events at once, so they are taken in as one batch.
  usePlayedEvents((played) => {
    if (arrived.current.push(played) > 1) return;
    queueMicrotask(() => {
      const batch = arrived.current.splice(0);
      for (const { words, tone } of roundsOf(batch).at(-1)?.lines ?? []) announce(words, tone);
      setEvents((before) => {
        const last = before.at(-1)?.sequence ?? -1;
        return [...before, ...batch.filter(({ sequence }) => sequence > last)].slice(-most);
      });
    });
  });

  const scroller = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  // Renders again on a change of size: the sheet above takes room whenever a unit is inspected.
  useBox(scroller);
  useLayoutEffect(() => {
    if (scroller.current && isFollowing.current) scroller.current.scrollTop = scroller.current.scrollHeight;
  });

  return (
    <Panel className={styles.panel} data-whole={isWhole}>
      <h2 className={text.caption}>Events</h2>
      <div
        ref={scroller}
        role="log"
        aria-label="Events"
        aria-live="off"
        tabIndex={0}
        className={styles.rounds}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          isFollowing.current = scrollHeight - scrollTop - clientHeight < FOLLOWING_PX;
        }}
      >
        {events.length === 0 && <p className={text.note}>Nothing happens until you end the round.</p>}
        {roundsOf(events).map(({ round, lines }) => (
          <section key={round}>
            <h3 className={styles.round}>Round {round}</h3>
            {lines.map(({ sequence, words, tone }) => (
              <p key={sequence} style={{ color: PALETTE[tone] }}>
                {words}
              </p>
            ))}
          </section>
        ))}
      </div>
    </Panel>
  );
}

/** Inside a longer game the first round is not the first step, and earlier battles come out at 0 or less. */
function roundAt(t: number): number {
  return battle.current().summary.round - ((useStore.getState().run?.t ?? 0) - t);
}

function roundsOf(events: LoggedEvent<BattleEvent>[]): Round[] {
  const units = new Map(reportedBattle().summary.units.map((unit) => [unit.id, unit]));
  const rounds: Round[] = [];
  for (const { sequence, t, event } of events) {
    const told = tell(event, units);
    if (!told) continue;
    const round = roundAt(t);
    if (rounds.at(-1)?.round !== round) rounds.push({ round, lines: [] });
    rounds.at(-1)?.lines.push({ sequence, words: told[0], tone: told[1] });
  }
  return rounds;
}
