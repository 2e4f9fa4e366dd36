import { useEffect, useEffectEvent, useRef } from 'react';
import { ROOM_HAZARDS } from '../../../../sims/derelict/hazards';
import { useStore } from '../../../../store/game/store';
import type { CameraGlide } from '../../../render/camera';
import type { VisualEffects } from '../../../render/visual-effects';
import { floatingText } from '../../../render/particles';
import { PALETTE } from '../../../theme/palette';
import { derelict } from '../connection';
import { isOwn, journalSoFar, type OwnEvent } from '../useJournal';
import { placeOfTeam } from './places';
import { middleOf, paintOnPlan } from './camera';
import { WALK_MS } from './walk';

const LINE = { height: 22, delayMs: 140, lifeMs: 1700, most: 5 };

/** Floats what befalls the team over its room, a line for each thing. */
export function useNotices(effects: VisualEffects, glide: CameraGlide): void {
  const stack = useRef({ t: -1, lines: 0 });

  function show({ t, event }: { t: number; event: OwnEvent }): void {
    const notice = noticeOf(event);
    if (!notice) return;
    const line = stack.current.t === t ? stack.current.lines : 0;
    stack.current = { t, lines: line + 1 };
    if (line >= LINE.most) return;
    const { x, y } = middleOf(placeOfTeam(derelict.current().summary), glide.shown.scale);
    const text = floatingText(notice.words, { x, y: y + (line - 1) * LINE.height }, notice.colour);
    effects.add({
      lifeMs: LINE.lifeMs,
      delayMs: WALK_MS * 0.7 + line * LINE.delayMs,
      paint: (pen, progress) => paintOnPlan(pen, glide.shown, () => text.paint(pen, progress)),
    });
  }

  derelict.useEvents((logged) => isOwn(logged) && show(logged));
  // The plan is away during a fight, so it tells of the spoils when it comes back. A resumed game, which is paused, has told them.
  const showSpoils = useEffectEvent(() => {
    const recent = useStore.getState().paused ? [] : journalSoFar();
    const turn = recent.findLast(({ event }) => event.kind === 'battle_ended' || event.kind === 'room_entered');
    for (const logged of recent) if (logged.t === turn?.t) show(logged);
  });
  useEffect(() => showSpoils(), []);
}

function noticeOf(event: OwnEvent): { words: string; colour: string } | null {
  switch (event.kind) {
    case 'scrap_found':
      return { words: `+${event.scrap} scrap`, colour: PALETTE.warn };
    case 'item_picked_up':
      return { words: event.name, colour: PALETTE.ion };
    case 'monsters_scattered':
      return event.toVault ? null : { words: 'They scatter', colour: PALETTE.power };
    case 'hazard_met':
      return {
        words: `${ROOM_HAZARDS[event.hazard].name}: ${nameOf(event.unit)} −${event.damage}`,
        colour: PALETTE.harm,
      };
    case 'health_potion_used':
      return { words: `${nameOf(event.unit)} +${event.amount}`, colour: PALETTE.power };
    default:
      return null;
  }
}

function nameOf(unit: string): string {
  return derelict.current().summary.party.find(({ id }) => id === unit)?.name ?? unit;
}
