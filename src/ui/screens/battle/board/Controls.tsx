import { type MouseEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { range } from '../../../../kernel/lists';
import { isSameCell, spanOf } from '../../../../sims/battle/grid/geometry';
import type { Cell } from '../../../../sims/battle/schema';
import { type Steering, toWindow } from '../../../render/camera';
import { type Box, centreOf, type Point } from '../../../render/geometry';
import { useTakesOrders } from '../commanding';
import { usePlayback } from '../playback/playback';
import { inspect, useSelection } from '../selection';
import { thingWords } from '../thing-words';
import styles from './Board.module.css';
import type { Spot } from './clicks';
import { activeUnits, placeOf, unitIn } from './places';
import { press } from './press';
import { useActions } from '../../../input/actions';
import { useGestures } from '../../../input/use-gestures';
import { type BoardCamera, boxOf, cellUnder, isInFrame, nearestOnMap } from './camera';

/** A map with more cells than this has one cell button, which goes where the pointer and the arrow keys do. */
const MOST_CELL_BUTTONS = 400;

interface ControlsProps {
  camera: BoardCamera;
  steering: Steering;
  pointed: Spot | null;
  onPoint: (spot: Spot | null) => void;
}

/** Clear buttons over the canvas, for the pointer, the keyboard and screen readers alike. */
export function Controls({ camera, steering, pointed, onPoint }: ControlsProps) {
  const shown = usePlayback((playback) => playback.shown);
  const selected = useSelection(({ units }) => units);
  const takesOrders = useTakesOrders();
  const [cursor, setCursor] = useState<Cell>([0, 0]);
  const board = useRef<HTMLDivElement>(null);
  const cursorButton = useRef<HTMLButtonElement>(null);
  const gestures = useGestures(steering);
  const { frame, columns, rows } = camera;
  const hasEveryCell = columns * rows <= MOST_CELL_BUTTONS;
  const cells = hasEveryCell ? range(rows).flatMap((y) => range(columns).map((x): Cell => [x, y])) : [cursor];
  const placed = ({ x, y, width, height }: Box) => ({ left: x - frame.x, top: y - frame.y, width, height });

  function pointAt(spot: Spot): void {
    if (pointed && pointed.unit === spot.unit && isSameCell(pointed.cell, spot.cell)) return;
    setCursor(spot.cell);
    onPoint(spot);
    const unit = spot.unit ?? unitIn(shown, spot.cell)?.id;
    if (unit) inspect(unit);
  }

  function spotUnder({ target, clientX: x, clientY: y }: MouseEvent): Spot {
    return { cell: cellUnder(camera, { x, y }), unit: target instanceof HTMLElement ? target.dataset.unit : undefined };
  }

  /** A press by key has no place of its own, so it takes the button's. */
  function onPress(event: MouseEvent, own: Spot): void {
    const spot = event.detail === 0 ? own : spotUnder(event);
    event.stopPropagation();
    press(spot, centreOf({ ...boxOf(camera, spot.cell), height: 0 }), event.shiftKey, takesOrders);
    // Or the next unit's preview would at once cover the order just given.
    onPoint(null);
  }

  function moveCursor(step: Point): void {
    const cell = nearestOnMap(camera, [cursor[0] + step.x, cursor[1] + step.y]);
    const [middle, wanted] = [centreOf(frame), centreOf(boxOf(camera, cell))];
    if (!isInFrame(camera, wanted, -camera.scale / 2))
      steering.panBy({ x: middle.x - wanted.x, y: middle.y - wanted.y });
    flushSync(() => pointAt({ cell }));
    cursorButton.current?.focus({ preventScroll: true });
  }
  useActions(
    {
      navigate: ({ direction }) => direction && moveCursor(direction),
      // On the board Space presses the focused button, rather than pause.
      confirm: ({ shiftKey }) =>
        document.activeElement?.dispatchEvent(new window.MouseEvent('click', { bubbles: true, shiftKey })),
    },
    { layer: 'focus', within: board, repeats: ['navigate'] },
  );

  return (
    <div
      ref={board}
      role="toolbar"
      aria-label="Battlefield"
      tabIndex={-1}
      className={styles.surface}
      style={{ left: frame.x, top: frame.y, width: frame.width, height: frame.height }}
      {...(camera.canZoom && gestures)}
      onPointerMove={(event) => pointAt(spotUnder(event))}
      onPointerLeave={() => onPoint(null)}
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || onPoint(null)}
      // Focus is left where it was, so that the keys for ending a round still work after a click.
      onMouseDown={(event) => event.preventDefault()}
      onClick={(event) => onPress(event, { cell: cursor })}
    >
      {cells.map((cell) => (
        <button
          key={hasEveryCell ? cell.join() : 'cursor'}
          ref={isSameCell(cell, cursor) ? cursorButton : null}
          type="button"
          aria-label={`Cell ${cell.join(', ')}`}
          aria-description={thingWords(shown, cell)}
          tabIndex={isSameCell(cell, cursor) ? 0 : -1}
          className={styles.cell}
          style={placed(boxOf(camera, cell))}
          onFocus={() => pointAt({ cell })}
          onClick={(event) => onPress(event, { cell })}
        />
      ))}
      {activeUnits(shown).map((unit) => {
        const { x, y } = toWindow(camera, placeOf(shown, unit));
        const width = camera.scale * (unit.size === 'small' ? 0.5 : spanOf(unit));
        const spot = { cell: unit.at, unit: unit.id };
        return (
          <button
            key={unit.id}
            type="button"
            aria-label={unit.name}
            aria-pressed={unit.side === 'player' ? selected.includes(unit.id) : undefined}
            aria-description={`${unit.side === 'enemy' ? 'Enemy' : 'Ours'}, ${unit.health} of ${unit.maxHealth} health, at ${unit.at.join(', ')}`}
            data-cue={`unit:${unit.id}`}
            data-unit={unit.id}
            data-side={unit.side}
            data-at={unit.at.join()}
            data-health={unit.health}
            className={styles.unit}
            style={placed({ x: x - width / 2, y: y - width / 2, width, height: width })}
            onFocus={() => pointAt(spot)}
            onClick={(event) => onPress(event, spot)}
          />
        );
      })}
    </div>
  );
}
