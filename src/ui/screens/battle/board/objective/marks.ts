// An objective on the board: what lies on the floor, and what is drawn over the units.
import { point } from '../../../../../sims/battle/grid/geometry';
import type { Cell, Objective } from '../../../../../sims/battle/schema';
import type { BattleSummary } from '../../../../../sims/battle/summary';
import { isSolid } from '../../../../../sims/battle/preview';
import { TERRAIN } from '../../../../../sims/crew/schema';
import { toWindow } from '../../../../render/camera';
import { type Point } from '../../../../render/geometry';
import type { Label } from '../../../../render/labels';
import { type Pen, posed } from '../../../../render/pen/shapes';
import { PALETTE } from '../../../../theme/palette';
import { type BoardCamera, isInFrame, middleOf } from '../camera';
import type { UnitPose } from '../poses';
import { paintConsole, paintCore, paintDuct, paintExit, paintKeepClear } from './props';

const PROP_GRID = 100;
const CARRIED = { x: 0.27, y: 0.14, scale: 0.55 };
const WITH_EXIT: Objective['kind'][] = ['core', 'rescue', 'escape'];

export function paintObjectiveFloor(pen: Pen, camera: BoardCamera, { objective, map, units }: BattleSummary): void {
  if (!objective) return;
  const onCell = (cell: Cell, paint: () => void) => paintProp(pen, camera, middleOf(point(cell)), 1, paint);
  const isOpen = ([x, y]: Cell) => !isSolid(map[y]?.[x] ?? TERRAIN.wall);
  const edge = map.map((_, y): Cell => [0, y]);
  if (WITH_EXIT.includes(objective.kind)) for (const cell of edge.filter(isOpen)) onCell(cell, () => paintExit(pen));

  const inEggs = objective.kind === 'brood' ? (objective.eggs ?? []).flatMap(({ into }) => into) : [];
  const coming = units.filter(
    ({ id, side, status }) => side === 'enemy' && status === 'pending' && !inEggs.includes(id),
  );
  for (const at of new Map(coming.map((unit) => [unit.at.join(), unit.at])).values()) onCell(at, () => paintDuct(pen));

  if (objective.kind === 'hold' || (objective.kind === 'core' && !objective.carrier)) {
    const [x, y] = objective.at;
    const beside: Cell[] = [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ];
    for (const cell of beside.filter(isOpen)) onCell(cell, () => paintKeepClear(pen));
  }
  if (objective.kind === 'hold') onCell(objective.at, () => paintConsole(pen, objective.held ?? 0, objective.needs));
}

export function paintObjectiveMarks(pen: Pen, camera: BoardCamera, shown: BattleSummary, poses: UnitPose[]): void {
  const { objective } = shown;
  if (!objective) return;
  if (objective.kind === 'core') {
    const carrier = shown.units.find(({ id }) => id === objective.carrier);
    const lying = middleOf(carrier ?? point(objective.at));
    const holder = poseOf(poses, objective.carrier)?.at;
    // Kept to one side of whoever stands over it, so that both are seen.
    const isShared = holder ?? poses.some(({ at }) => Math.abs(at.x - lying.x) + Math.abs(at.y - lying.y) < 0.5);
    const { x, y } = holder ?? lying;
    const place = isShared ? { x: x + CARRIED.x, y: y + CARRIED.y } : lying;
    paintProp(pen, camera, place, isShared ? CARRIED.scale : 1, () => paintCore(pen));
  }
}

export function objectiveLabels(camera: BoardCamera, { objective, round }: BattleSummary, poses: UnitPose[]): Label[] {
  function under(place: Point | undefined, words: string): Label[] {
    const at = place && toWindow(camera, { x: place.x, y: place.y + 0.38 });
    if (!at || !isInFrame(camera, at)) return [];
    return [{ kind: 'bare', words, colour: PALETTE.warn, spots: [at], reach: camera.scale, covers: 'freely' }];
  }
  switch (objective?.kind) {
    case 'hold':
      return under(middleOf(point(objective.at)), `${objective.held ?? 0} of ${objective.needs}`);
    case 'rescue':
      return under(poseOf(poses, objective.unit)?.at, 'Survivor');
    case 'brood':
      return (objective.eggs ?? [])
        .filter(({ hatches }) => hatches < objective.rounds)
        .flatMap(({ unit, hatches }) => under(poseOf(poses, unit)?.at, `In ${hatches - round}`));
    default:
      return [];
  }
}

function poseOf(poses: UnitPose[], id: string | undefined): UnitPose | undefined {
  return poses.find(({ unit }) => unit.id === id && unit.status === 'active');
}

function paintProp(pen: Pen, camera: BoardCamera, at: Point, scale: number, paint: () => void): void {
  posed(pen, { ...toWindow(camera, at), scale: (scale * camera.scale) / PROP_GRID }, paint);
}
