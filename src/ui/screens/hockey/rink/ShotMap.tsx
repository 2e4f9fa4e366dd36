import { useCallback } from 'react';
import type { Attempt } from '../../../../sims/hockey/schema';
import { toWindow } from '../../../render/camera';
import { ORIGIN } from '../../../render/geometry';
import { Picture, type PicturePainter } from '../../../render/Picture';
import { disc, INK, type Pen, posed, shape } from '../../../render/pen/shapes';
import { match, useMatch, useSetup } from '../connection';
import { cameraFor } from './camera';
import { kitsOf } from './kits';
import { paintMarkings, paintNets, paintOutline } from './markings';

const PAINTS = { red: '#5c3a4e', blue: '#2b4a7c', crease: '#1c3555' };
const STAR = 'M0-8 2.2-3 7.6-2.5 3.5 1.2 4.7 6.5 0 3.7-4.7 6.5-3.5 1.2-7.6-2.5-2.2-3Z';
/** Later ones lie on top. */
const RESULTS = ['missed', 'saved', 'goal'] as const;

const MARKS: Record<Attempt['result'], (pen: Pen, colour: string) => void> = {
  missed: (pen, stroke) => shape(pen, 'M-2.5-2.5 2.5 2.5M-2.5 2.5 2.5-2.5', { stroke, lineWidth: 1.2 }),
  saved: (pen, fill) => disc(pen, ORIGIN, 3.5, { fill, stroke: INK }),
  goal: (pen, fill) => shape(pen, STAR, { fill, stroke: '#ffffff' }),
};

/** Where each shot came from: a star for a goal, a dot for a save and a cross for a miss. It fills its parent. */
export function ShotMap() {
  const kits = kitsOf(useSetup());
  // As words, so that it is painted again only when a shot is taken or settled.
  const results = useMatch(({ summary }) => summary.attempts.map(({ result }) => result).join());
  const paint = useCallback<PicturePainter>(
    (pen, size) => {
      const camera = cameraFor({ ...ORIGIN, ...size }, 1);
      posed(pen, camera, () => {
        paintOutline(pen, 0, { fill: '#0f1b2e', stroke: '#3b5373', lineWidth: 0.7 });
        paintMarkings(pen, PAINTS);
        paintNets(pen, '#d5485a', '#0f1b2e');
      });
      const { attempts } = match.current().summary;
      for (const result of RESULTS)
        for (const attempt of attempts.filter((each) => each.result === result))
          posed(pen, toWindow(camera, attempt), () => MARKS[result](pen, kits[attempt.team].text));
    },
    [kits],
  );
  return <Picture key={results} paint={paint} />;
}
