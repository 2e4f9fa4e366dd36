// Moves the cursor by keys and by pad, and keeps what matters in sight. For those two, the cursor is the focus.
import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';
import { flushSync } from 'react-dom';
import { isDialogOpen, useActions } from '../../../input/actions';
import { currentDevice, useDevice } from '../../../input/device';
import { isFocusFree, useFocusIs } from '../../../input/focus/free';
import { type Steering, toWindow } from '../../../render/camera';
import type { Point } from '../../../render/geometry';
import { battle } from '../connection';
import { callCursor, setCursor, type Spot, useCursor } from '../cursor';
import { usePlayback } from '../playback/playback';
import { pickTool, useSelection } from '../selection';
import { type BoardCamera, nearestOnMap, panToShow } from './camera';
import { selectedUnits } from './clicks';
import { unitCalled } from './places';
import { likeliestSpot, middleOfSpot, spotAt, spotOf, spotToward, targetsOf } from './markings/targets';

interface Options {
  board: RefObject<HTMLElement | null>;
  camera: BoardCamera;
  steering: Steering;
  takesOrders: boolean;
}

export function useBoardCursor({ board, camera, steering, takesOrders }: Options): void {
  const device = useDevice();
  const isFree = useFocusIs(isFocusFree);
  const isPlaying = usePlayback((playback) => playback.isPlaying);
  const { spot, call } = useCursor();

  /** If they do not all fit, the last wins. */
  function show(...spots: Spot[]): void {
    const { shown } = usePlayback.getState();
    const points = spots.map((one) => toWindow(camera, middleOfSpot(shown, one)));
    const pan = panToShow(camera, points);
    if (pan.x !== 0 || pan.y !== 0) steering.panBy(pan);
  }

  function focusOn(next: Spot): void {
    const own = next.unit ? `[data-unit="${CSS.escape(next.unit)}"]` : `[data-cell="${next.cell.join()}"]`;
    // A big map has only one cell button, which follows the cursor.
    const control = board.current?.querySelector(own) ?? board.current?.querySelector('[data-cell]');
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
    setCursor(next);
  }

  function putAway(): void {
    if (board.current?.contains(document.activeElement)) board.current.focus({ preventScroll: true });
    setCursor(null);
  }

  function goToTarget(): void {
    const { summary, leader, tool } = inHand();
    if (!leader || currentDevice() === 'mouse' || isDialogOpen()) return;
    const target = likeliestSpot(summary, leader, tool);
    // A thumb picks its own target, so it is only shown where that is.
    if (currentDevice() === 'touch') {
      setCursor(null);
      return tool.kind === 'auto' ? show(spotOf(leader)) : show(spotOf(leader), target);
    }
    show(spotOf(leader), target);
    focusOn(target);
  }

  function step(way: Point): void {
    const { summary, leader, tool } = inHand();
    const from = useCursor.getState().spot ?? (leader ? spotOf(leader) : { cell: [0, 0] });
    const targets = leader ? targetsOf(summary, leader, tool) : [];
    const next =
      targets.length > 0
        ? (spotToward(summary, targets, from, way) ?? from)
        : spotAt(usePlayback.getState().shown, nearestOnMap(camera, [from.cell[0] + way.x, from.cell[1] + way.y]));
    flushSync(() => show(next));
    focusOn(next);
  }

  const answered = useRef(call);
  const answer = useEffectEvent(() => {
    if (call?.to === 'unit') {
      const unit = unitCalled(usePlayback.getState().shown, call.unit);
      if (unit) show(spotOf(unit));
    } else if (call?.to === 'target') goToTarget();
    // The pad ends a round with a button of its own, so it has no need to put the cursor away.
    else if (currentDevice() !== 'gamepad') putAway();
  });
  useEffect(() => {
    if (call !== answered.current) answer();
    answered.current = call;
  }, [call]);

  const beginRound = useEffectEvent(() => {
    if (isFocusFree() || board.current?.contains(document.activeElement)) goToTarget();
  });
  const hasNoEnter = device === 'gamepad' || device === 'touch';
  useEffect(() => {
    if (hasNoEnter && takesOrders && !isPlaying) beginRound();
  }, [hasNoEnter, takesOrders, isPlaying]);
  useEffect(() => () => setCursor(null), []);

  const navigate = ({ direction }: { direction?: Point }) => direction && step(direction);
  useActions({ navigate }, { isOn: isFree, repeats: ['navigate'] });
  useActions({ navigate }, { layer: 'focus', within: board, repeats: ['navigate'] });
  useActions(
    {
      // On the cursor Space gives the order, rather than pause.
      confirm: ({ shiftKey }) =>
        document.activeElement?.dispatchEvent(new MouseEvent('click', { bubbles: true, shiftKey })),
      ...(device === 'keyboard' && { cancel: dropEverything }),
    },
    { layer: 'focus', within: board, isOn: spot !== null },
  );
}

function dropEverything(): void {
  pickTool({ kind: 'auto' });
  callCursor({ to: 'away' });
}

function inHand() {
  const { summary } = battle.current();
  const { units, tool } = useSelection.getState();
  return { summary, tool, leader: selectedUnits(summary, units)[0] };
}
