// A script is a list of events, each a trigger and an action. The game that runs it says what those mean.
import * as z from 'zod/mini';
import { idSchema } from '../../kernel/fields';

export interface ScriptEvent<Trigger, Action> {
  id: string;
  when: Trigger;
  then: Action;
}

export function scriptSchema<Trigger extends z.ZodMiniType, Action extends z.ZodMiniType>(when: Trigger, then: Action) {
  return z.array(z.strictObject({ id: idSchema, when, then })).check(z.maxLength(500));
}

interface Stage<Trigger, Action> {
  isTrue(trigger: Trigger): boolean;
  perform(action: Action, id: string): void;
}

/** Checks the events in the order written, each seeing what those before it did. Returns those still to fire. */
export function runScript<Trigger, Action>(
  script: ScriptEvent<Trigger, Action>[],
  stage: Stage<Trigger, Action>,
): ScriptEvent<Trigger, Action>[] {
  return script.filter(({ id, when, then }) => {
    const fires = stage.isTrue(when);
    if (fires) stage.perform(then, id);
    return !fires;
  });
}
