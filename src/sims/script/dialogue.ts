// Dialogue never holds a game up: a cue is queued for the screen, and the rules go on whether or not it is read.
import * as z from 'zod/mini';
import { idSchema, proseSchema } from '../../kernel/fields';

export const cueSchema = z.strictObject({
  id: idSchema,
  speaker: idSchema,
  lines: z.array(proseSchema).check(z.minLength(1)),
  /** Names a control for the screen to point at. */
  highlight: z.optional(z.string()),
  /** Advice for the present moment. It is withdrawn, read or not, once the moment has passed. */
  teaching: z._default(z.boolean(), false),
});
export type Cue = z.infer<typeof cueSchema>;

export const dialogueSchema = z.strictObject({
  /** Each cue that has played, in order, and those of them not yet dismissed. */
  played: z.array(idSchema),
  queue: z.array(idSchema),
});
export type Dialogue = z.infer<typeof dialogueSchema>;

export interface DialogueEvent {
  kind: 'dialogue';
  id: string;
}

export interface DialogueSummary {
  current: Cue | null;
  history: Cue[];
}

/** Each cue plays once. */
export function playCue(dialogue: Dialogue, id: string, emit: (event: DialogueEvent) => void): void {
  if (dialogue.played.includes(id)) return;
  dialogue.played.push(id);
  dialogue.queue.push(id);
  emit({ kind: 'dialogue', id });
}

export function withdrawAdvice(dialogue: Dialogue, cues: Cue[]): void {
  dialogue.queue = dialogue.queue.filter((id) => !cues.some((cue) => cue.id === id && cue.teaching));
}

export function describeDialogue({ played, queue }: Dialogue, cues: Cue[]): DialogueSummary {
  const cuesOf = (ids: string[]) => ids.flatMap((id) => cues.find((cue) => cue.id === id) ?? []);
  return { current: cuesOf(queue)[0] ?? null, history: cuesOf(played) };
}
