import { useCallback, useState } from 'react';
import { SHIP_CONTENT } from '../../../content/ship-content';
import { bestOf } from '../../../kernel/lists';
import type { WrittenEvent } from '../../../sims/voyage/schema';
import { paintBust } from '../../art/faces/paint-face';
import { paintScene } from '../../art/scenes/paint-scene';
import { sceneOf } from '../../art/scenes/stock-scenes';
import { Picture, type PicturePainter } from '../../render/Picture';
import { tint } from '../../theme/tint';
import { personOf } from '../voyage/outside/speaker';
import { Card, Cards } from './Card';
import { CHAPTERS } from './contents';
import styles from './Logbook.module.css';
import type { PageProps } from './pages';

/** A chapter at a time, since each picture is a canvas. */
export function EventsPage({ progress }: PageProps) {
  const [picked, pick] = useState<string | null>(null);
  const chapters = CHAPTERS.map((chapter) => {
    const met = chapter.events.filter(({ id }) => progress.events.has(id));
    return { ...chapter, met, name: chapter.isSecret && met.length === 0 ? 'Off the charts' : chapter.name };
  });
  const open = chapters.find(({ id }) => id === picked) ?? bestOf(chapters, ({ met }) => met.length);
  if (!open) return null;
  return (
    <>
      <div role="group" aria-label="Chapters" className={styles.chapters}>
        {chapters.map(({ id, name, colour, met, events }) => (
          <button key={id} type="button" aria-pressed={id === open.id} style={tint(colour)} onClick={() => pick(id)}>
            {name} <b>{`${met.length}/${events.length}`}</b>
          </button>
        ))}
      </div>
      <Cards label={open.name} size="small">
        {open.met.map((event) => (
          <Card key={event.id} name={event.name} colour={open.colour} isMet picture={<EventPicture event={event} />}>
            <p>{retold(event.text)}</p>
          </Card>
        ))}
      </Cards>
      <ul aria-label="Not yet met" className={styles.gaps}>
        {open.events
          .filter((event) => !open.met.includes(event))
          .map(({ id }) => (
            <li key={id}>?</li>
          ))}
      </ul>
    </>
  );
}

function EventPicture({ event }: { event: WrittenEvent }) {
  const paint = useCallback<PicturePainter>(
    (pen, size) => {
      const keeper = event.speaker && personOf(event.speaker, SHIP_CONTENT.species);
      paintScene(pen, { x: 0, y: 0, ...size }, sceneOf(event), keeper && ((own) => paintBust(own, keeper)));
    },
    [event],
  );
  return <Picture paint={paint} />;
}

/** With no voyage to take the names from. */
function retold(text: string): string {
  return text
    .replaceAll(/(^|[.!?]["”’]? )\{who\}/g, '$1One of the crew')
    .replaceAll('{who}', 'one of the crew')
    .replaceAll('{ship}', 'ship');
}
