import { type MouseEvent, useRef } from 'react';
import { range } from '../../../../kernel/lists';
import { isSameCell, spanOf } from '../../../../sims/battle/grid/geometry';
import type { Cell } from '../../../../sims/battle/schema';
import { currentDevice, useDevice } from '../../../input/device';
import { useGestures } from '../../../input/use-gestures';
import { type Steering, toWindow } from '../../../render/camera';
import { type Box, centreOf, distanceBetween, type Point } from '../../../render/geometry';
import { useTakesOrders } from '../commanding';
import { setCursor, type Spot, useCursor } from '../cursor';
import { usePlayback } from '../playback/playback';
import { inspect, useSelection } from '../selection';
import { thingWords } from '../thing-words';
import styles from './Board.module.css';
import { type BoardCamera, boxOf, cellUnder, isInFrame } from './camera';
import { activeUnits, placeOf, unitIn } from './places';
import { givesOrders, press } from './press';
import { useBoardCursor } from './use-cursor';

/** A map with more cells than this has one cell button, which goes where the pointer and the cursor do. */
const MOST_CELL_BUTTONS = 400;
/** In pixels. A second tap that lands this near the first, in its cell, is not meant for another of a swarm. */
const THUMB_SLIP = 14;
const LEAST_TARGET = 24;

interface ControlsProps {
  camera: BoardCamera;
  steering: Steering;
  /** Under the mouse. */
  hovered: Spot | null;
  onHover: (spot: Spot | null) => void;
}

/** Clear buttons over the canvas, for every device and for screen readers alike. */
export function Controls({ camera, steering, hovered, onHover }: ControlsProps) {
  const shown = usePlayback((playback) => playback.shown);
  const selected = useSelection(({ units }) => units);
  const cursor = useCursor(({ spot }) => spot);
  const takesOrders = useTakesOrders();
  const isTouch = useDevice() === 'touch';
  const board = useRef<HTMLDivElement>(null);
  const lastTap = useRef<Point>(null);
  const gestures = useGestures(steering);
  useBoardCursor({ board, camera, steering, takesOrders });
  const { frame, columns, rows } = camera;
  const units = activeUnits(shown);
  const tabStop = cursor ?? { cell: [0, 0], unit: (units.find(({ id }) => id === selected[0]) ?? units[0])?.id };
  const hasEveryCell = columns * rows <= MOST_CELL_BUTTONS;
  const cells = hasEveryCell
    ? range(rows).flatMap((y) => range(columns).map((x): Cell => [x, y]))
    : [(hovered ?? tabStop).cell];
  const placed = ({ x, y, width, height }: Box) => ({ left: x - frame.x, top: y - frame.y, width, height });

  function lookAt(spot: Spot): void {
    const unit = spot.unit ?? unitIn(shown, spot.cell)?.id;
    if (unit) inspect(unit);
  }

  function hover(spot: Spot): void {
    if (hovered && isSameSpot(hovered, spot)) return;
    onHover(spot);
    lookAt(spot);
  }

  function putCursor(spot: Spot): void {
    onHover(null);
    setCursor(spot);
    lookAt(spot);
  }

  function spotUnder({ target, clientX: x, clientY: y }: MouseEvent): Spot {
    return { cell: cellUnder(camera, { x, y }), unit: target instanceof HTMLElement ? target.dataset.unit : undefined };
  }

  function pressAt(spot: Spot, adding = false): void {
    // Or the next unit's preview would at once cover the order just given.
    onHover(null);
    press(spot, centreOf({ ...boxOf(camera, spot.cell), height: 0 }), adding, takesOrders);
  }

  /** The first tap shows what an order would come to, and the second gives it. */
  function tap(spot: Spot, at: Point): void {
    const isNear = lastTap.current !== null && distanceBetween(at, lastTap.current) < THUMB_SLIP;
    const isSecond = cursor && (isSameSpot(cursor, spot) || (isNear && isSameCell(cursor.cell, spot.cell)));
    lastTap.current = at;
    if (!isSecond && takesOrders && givesOrders(spot)) return putCursor(spot);
    setCursor(null);
    pressAt(isSecond ? cursor : spot);
  }

  /** A press by key has no place of its own, so it takes the button's. */
  function onPress(event: MouseEvent, own?: Spot): void {
    event.stopPropagation();
    if (event.detail === 0) return own && pressAt(own, event.shiftKey);
    if (currentDevice() === 'touch') return tap(spotUnder(event), { x: event.clientX, y: event.clientY });
    setCursor(null);
    pressAt(spotUnder(event), event.shiftKey);
  }

  /** Some browsers make this of a long press, in place of a click. */
  function onHold(event: MouseEvent): void {
    if (currentDevice() !== 'touch') return;
    event.preventDefault();
    putCursor(spotUnder(event));
  }

  const standingFor = (spot: Spot) => ({
    type: 'button' as const,
    tabIndex: isSameTarget(spot, tabStop) ? 0 : -1,
    'data-first': (takesOrders && isSameTarget(spot, tabStop)) || undefined,
    'data-cursor': cursor !== null && isSameTarget(spot, cursor),
    onFocus: () => putCursor(spot),
    onClick: (event: MouseEvent) => onPress(event, spot),
  });

  return (
    <div
      ref={board}
      role="toolbar"
      aria-label="Battlefield"
      data-panel="battlefield"
      tabIndex={-1}
      // Two taps are two presses here, however quick.
      data-repeats={isTouch || undefined}
      className={styles.surface}
      style={{ left: frame.x, top: frame.y, width: frame.width, height: frame.height }}
      {...(camera.canZoom && gestures)}
      onPointerMove={(event) => event.pointerType !== 'touch' && hover(spotUnder(event))}
      onPointerLeave={() => onHover(null)}
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || setCursor(null)}
      // Focus is left where it was, so that the keys for ending a round still work after a click.
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={onHold}
      onClick={onPress}
    >
      {cells.map((cell) => (
        <button
          key={hasEveryCell ? cell.join() : 'cursor'}
          aria-label={`Cell ${cell.join(', ')}`}
          aria-description={thingWords(shown, cell)}
          data-cell={cell.join()}
          className={styles.cell}
          style={placed(boxOf(camera, cell))}
          {...standingFor({ cell })}
        />
      ))}
      {units.map((unit) => {
        const { x, y } = toWindow(camera, placeOf(shown, unit));
        const half = Math.min(camera.scale, Math.max(camera.scale / 2, isTouch ? LEAST_TARGET : 0));
        const width = unit.size === 'small' ? half : camera.scale * spanOf(unit);
        return (
          <button
            key={unit.id}
            aria-label={unit.name}
            aria-pressed={unit.side === 'player' ? selected.includes(unit.id) : undefined}
            aria-description={`${unit.side === 'enemy' ? 'Enemy' : 'Ours'}, ${unit.health} of ${unit.maxHealth} health, at ${unit.at.join(', ')}`}
            data-cue={isInFrame(camera, { x, y }) ? `unit:${unit.id}` : undefined}
            data-unit={unit.id}
            data-side={unit.side}
            data-at={unit.at.join()}
            data-health={unit.health}
            className={styles.unit}
            style={placed({ x: x - width / 2, y: y - width / 2, width, height: width })}
            {...standingFor({ cell: unit.at, unit: unit.id })}
          />
        );
      })}
    </div>
  );
}

function isSameSpot(a: Spot, b: Spot): boolean {
  return a.unit === b.unit && isSameCell(a.cell, b.cell);
}

/** A unit is one target, whichever of its cells is meant and wherever it has since walked. */
function isSameTarget(a: Spot, b: Spot): boolean {
  return a.unit === b.unit && (a.unit !== undefined || isSameCell(a.cell, b.cell));
}
