// The four games that a voyage nests, behind one face.
import * as z from 'zod/mini';
import { type InnerGame, isOutcome, type Outcome, type Status } from '../../../kernel/contract';
import { type Nested, nesting } from '../../../kernel/nested';
import { battles } from '../../derelict/fights';
import { derelictCommandSchema } from '../../derelict/schema';
import { derelictSimulation } from '../../derelict/simulation';
import { matchCommandSchema } from '../../hockey/schema';
import { matchSimulation } from '../../hockey/simulation';
import { shipSimulation } from '../../ship/simulation';
import { battleCommandSchema } from '../../battle/schema';
import type { Encounter, Ruling, Scene, VoyageCommand, VoyageContext } from '../schema';
import { shipCommandSchema } from '../../ship/commands';

export { battles };
export const fights = nesting('ship', shipSimulation);
export const derelicts = nesting('derelict', derelictSimulation);
export const matches = nesting('hockey', matchSimulation);

interface Forwarder<Child, Command> {
  refusal(child: Child, command: Command): string | null;
  apply(child: Child, command: Command, parent: VoyageContext): void;
  step(child: Child, parent: VoyageContext): void;
  status(child: Child): Status;
  choices(child: Child): Command[];
  inner(child: Child): InnerGame;
}

type Visitor<Result> = <Child extends Nested<unknown, unknown>, Command extends VoyageCommand>(
  forwarder: Forwarder<Child, Command>,
  child: Child,
  commandSchema: z.ZodMiniType<Command>,
) => Result;

/** Hands over the encounter's game with the rules that it is played by. */
export function withGame<Result>(encounter: Encounter, visit: Visitor<Result>): Result {
  switch (encounter.kind) {
    case 'ship':
      return visit(fights, encounter.game, shipCommandSchema);
    case 'tactics':
      return visit(battles, encounter.game, battleCommandSchema);
    case 'derelict':
      return visit(derelicts, encounter.game, derelictCommandSchema);
    case 'hockey':
      return visit(matches, encounter.game, matchCommandSchema);
  }
}

export function isEncounter(scene: Scene): scene is Encounter {
  const { kind } = scene;
  return kind === 'ship' || kind === 'tactics' || kind === 'derelict' || kind === 'hockey';
}

const statusVisitor: Visitor<Status> = (forwarder, child) => forwarder.status(child);

export function statusOf(encounter: Encounter): Status {
  return withGame(encounter, statusVisitor);
}

export function outcomeOf(encounter: Encounter): Outcome | null {
  const status = statusOf(encounter);
  return isOutcome(status) ? status : null;
}

export function forward(encounter: Encounter, command: VoyageCommand): Ruling {
  if (outcomeOf(encounter)) return 'It is over. Go back to the map.';
  if (encounter.kind === 'hockey' && !encounter.wager && matchCommandSchema.safeParse(command).success)
    return 'You may coach only a side that you have backed.';
  return withGame(encounter, (forwarder, child, commandSchema): Ruling => {
    const { data: own } = z.safeParse(commandSchema, command);
    if (!own) return 'That must wait until this is over.';
    return forwarder.refusal(child, own) ?? ((context) => forwarder.apply(child, own, context));
  });
}
