import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useCallback, useLayoutEffect, useRef, useState } from 'react';
import { byId } from '../../../../sims/voyage/store/catalogue';
import type { EndingView } from '../../../../sims/voyage/view/summary';
import { Face } from '../../../art/faces/Face';
import { paintScene } from '../../../art/scenes/paint-scene';
import { sceneOf } from '../../../art/scenes/stock-scenes';
import { Picture, type PicturePainter } from '../../../render/Picture';
import { useBox } from '../../../render/use-box';
import { Button } from '../../../widgets/Button';
import { useVoyage } from '../connection';
import { personOf, TARN } from '../outside/speaker';
import styles from './Epilogue.module.css';

type Line = EndingView['epilogueLines'][number];

/** What came of earlier choices, and then the closing words: as many at a time as there is room for. */
export function Epilogue({ choices, closing }: { choices: Line[]; closing: string | null }) {
  const lines = [
    ...choices.map((line) => ({ ...line, face: <LineFace line={line} /> })),
    ...(closing === null ? [] : [{ deed: 'You ended the war', text: closing, face: <Face {...TARN.person} /> }]),
  ];
  const list = useRef<HTMLUListElement>(null);
  const room = useBox(list);
  /** Where each page that has been turned to begins. */
  const [starts, setStarts] = useState<number[]>([]);
  const [fitting, setFitting] = useState(lines.length);
  const first = starts.at(-1) ?? 0;
  // Those that do not fit are hidden but still laid out, so that they can be measured again.
  useLayoutEffect(() => {
    if (!list.current || !room) return;
    const { bottom } = list.current.getBoundingClientRect();
    const whole = [...list.current.children].filter((line) => line.getBoundingClientRect().bottom <= bottom + 1);
    setFitting(Math.max(1, whole.length));
  }, [room, first]);
  const end = Math.min(lines.length, first + fitting);
  return (
    <section aria-label="Epilogue" className={styles.epilogue}>
      <ul ref={list}>
        {lines.slice(first).map((line, index) => (
          <li key={first + index} data-fits={index < fitting}>
            {line.face}
            <h2>{line.deed}</h2>
            <p>{line.text}</p>
          </li>
        ))}
      </ul>
      <div data-needed={first > 0 || end < lines.length} className={styles.pager}>
        <Button
          small
          variant="square"
          aria-label="Earlier in the epilogue"
          disabled={first === 0}
          onClick={() => setStarts(starts.slice(0, -1))}
        >
          <ChevronLeft size={16} />
        </Button>
        <span>{`${end > first + 1 ? `${first + 1}–` : ''}${end} of ${lines.length}`}</span>
        <Button
          small
          variant="square"
          aria-label="More of the epilogue"
          disabled={end === lines.length}
          onClick={() => setStarts([...starts, end])}
        >
          <ChevronRight size={16} />
        </Button>
      </div>
    </section>
  );
}

/** Whoever spoke in the event or, if nobody did, its scene. `--face` sets the size. */
export function LineFace({ line: { speaker, event } }: { line: Line }) {
  const setup = useVoyage((game) => game.setup);
  const paint = useCallback<PicturePainter>(
    (pen, { width, height }) =>
      paintScene(
        pen,
        { x: -width / 4, y: -height / 4, width: width * 1.5, height: height * 1.5 },
        sceneOf(byId(setup.stories, event)),
      ),
    [setup, event],
  );
  if (speaker) return <Face {...personOf(speaker, setup.species)} />;
  return (
    <span className={styles.scene}>
      <Picture paint={paint} />
    </span>
  );
}
