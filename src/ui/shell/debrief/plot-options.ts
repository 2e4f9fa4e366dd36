import UPlot from 'uplot';
import type { Debrief, Plotted, Stretch } from '../../../games/debrief';
import { PALETTE } from '../../theme/palette';
import { interfaceZoom } from '../../theme/zoom';
import { dashOf } from './dashes';
import { tickWords } from './words';

export interface PlotProps {
  debrief: Debrief;
  lines: Plotted[];
  /** A strip with no axes of its own. */
  isLane: boolean;
  /** Told the sample under the pointer, and null when it leaves. */
  onPoint: (index: number | null) => void;
}

/** The room on the left for an axis or a lane's name, the same in every plot so that their times line up. */
const GUTTER = 92;
const SECONDS_BETWEEN_TICKS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600];
const WHOLE_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000];

export function plotOptions(
  { debrief: { unit, worst }, lines, isLane, onPoint }: PlotProps,
  size: { width: number; height: number },
): UPlot.Options {
  // A plot follows the pointer, so it is in the window's own pixels.
  const zoomed = (pixels: number) => Math.round(pixels * interfaceZoom());
  const font = `500 ${zoomed(12)}px "Chakra Petch", sans-serif`;
  const axis = { stroke: PALETTE.dim, font, ticks: { show: false }, grid: { stroke: '#26384f80', width: 1 } };
  const paths = unit === 'second' ? UPlot.paths.stepped?.({ align: 1 }) : undefined;
  return {
    ...size,
    padding: [isLane ? 2 : 8, 16, 0, isLane ? zoomed(GUTTER) : 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false }, points: { size: 7 }, sync: { key: 'debrief' } },
    scales: { x: { time: false }, y: { range: (_, __, most) => [0, Math.max(1, most) * 1.06] } },
    axes: [
      {
        ...axis,
        show: !isLane,
        size: zoomed(22),
        gap: 6,
        space: zoomed(60),
        incrs: unit === 'second' ? SECONDS_BETWEEN_TICKS : WHOLE_STEPS,
        values: (_, times) => times.map((time) => tickWords(time, unit)),
      },
      {
        ...axis,
        show: !isLane,
        size: zoomed(GUTTER),
        space: zoomed(30),
        incrs: WHOLE_STEPS,
        values: (_, ticks) => ticks.map(String),
      },
    ],
    series: [
      {},
      ...lines.map(({ tone }) => ({
        stroke: PALETTE[tone],
        fill: `${PALETTE[tone]}${isLane ? '40' : tone === 'ours' ? '1f' : '00'}`,
        width: isLane ? 1.5 : 2.5,
        dash: dashOf(tone).map((length) => length * UPlot.pxRatio),
        points: { show: false },
        paths,
      })),
    ],
    hooks: {
      drawAxes: [(plot) => worst && shade(plot, worst)],
      setCursor: [({ cursor }) => onPoint(cursor.idx ?? null)],
    },
  };
}

/** Hatched, like the mark beside the stretch's name. */
function shade(plot: UPlot, { from, to }: Stretch): void {
  const { ctx: pen, bbox } = plot;
  const [left, right] = [plot.valToPos(from, 'x', true), plot.valToPos(to, 'x', true)];
  pen.save();
  pen.beginPath();
  pen.rect(left, bbox.top, right - left, bbox.height);
  pen.fillStyle = `${PALETTE.harm}1a`;
  pen.fill();
  pen.clip();
  pen.beginPath();
  for (let x = left - bbox.height; x < right; x += 9 * UPlot.pxRatio) {
    pen.moveTo(x, bbox.top + bbox.height);
    pen.lineTo(x + bbox.height, bbox.top);
  }
  pen.setLineDash([]);
  pen.strokeStyle = `${PALETTE.harm}40`;
  pen.lineWidth = UPlot.pxRatio;
  pen.stroke();
  pen.restore();
}
