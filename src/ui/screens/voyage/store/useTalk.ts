import { useState } from 'react';
import type { Keeper, Topic } from '../../../../content/keeper-content';
import { itemAt } from '../../../../kernel/lists';
import { voyage } from '../connection';

export interface Talk {
  topic: Topic;
  line: string;
}

/** What the keeper is saying. They answer each deal by themselves, and `visit` varies where their lines begin. */
export function useTalk({ lines }: Keeper, visit: number): { talk: Talk; say: (topic: Topic) => void } {
  const [said, setSaid] = useState<Topic[]>(['greeting']);
  const say = (topic: Topic) => setSaid((before) => [...before, topic]);
  voyage.useEvents(({ event }) => {
    if (event.kind === 'purchase') say('bought');
    if (event.kind === 'sale') say('sold');
  });
  const topic = itemAt(said, said.length - 1);
  const turn = visit + said.filter((other) => other === topic).length;
  return { talk: { topic, line: itemAt(lines[topic], turn % lines[topic].length) }, say };
}
