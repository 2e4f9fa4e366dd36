import type { Group as KonvaGroup } from 'konva/lib/Group';
import { useRef } from 'react';
import { Drawing } from '../../kit/canvas/Drawing';
import { angleBetween } from '../../kit/canvas/geometry';
import { Group } from '../../kit/canvas/konva';
import { paintPerson } from '../../kit/canvas/person';
import type { Pen } from '../../kit/canvas/shapes';
import { gameSteps, useWorldFrame } from '../../kit/canvas/world-frame';
import { SIDE_COLOURS, suitColour } from '../colours';
import type { Berth } from './berths';
import { findMember, placeOf } from './crew-places';
import { onDeck } from './hull/hull-shape';

const TURN_MS = 70;
const STRIDE_RADIANS_PER_STEP = 0.35;
const SIZE = 1.12;

export function CrewFigure({ berth: { side, deck }, id, index }: { berth: Berth; id: string; index: number }) {
  const ref = useRef<KonvaGroup>(null);

  useWorldFrame((elapsedMs) => {
    const [figure, member] = [ref.current, findMember(side, id)];
    if (!figure || !member) return;
    figure.position(onDeck(deck, placeOf(member)));
    const next = member.route[0];
    if (!next) return;
    const degrees = (angleBetween(member, next) * 180) / Math.PI - figure.rotation();
    const shortWay = degrees - 360 * Math.round(degrees / 360);
    figure.rotate(shortWay * Math.min(1, elapsedMs / TURN_MS));
  });

  function paint(pen: Pen): void {
    const stride = findMember(side, id)?.route.length ? Math.sin(gameSteps() * STRIDE_RADIANS_PER_STEP) : 0;
    paintPerson(pen, side === 'player' ? suitColour(index) : SIDE_COLOURS.enemy, stride);
  }

  return (
    <Group ref={ref} scaleX={SIZE} scaleY={SIZE}>
      <Drawing paint={paint} />
    </Group>
  );
}
