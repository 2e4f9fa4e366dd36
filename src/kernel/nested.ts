// One game inside another. The parent keeps the child's setup, state and stream in its own state.
import * as z from 'zod/mini';
import type { Context, Message, Simulation } from './contract';
import { Random, type RandomState, randomStateSchema } from './random';

export interface Nested<Setup, State> {
  /** Names the place and the visit, so that one fight never reshuffles the next. */
  place: string;
  setup: Setup;
  state: State;
  random: RandomState;
}

export function nestedSchema<Setup extends z.ZodMiniType, State extends z.ZodMiniType>(setup: Setup, state: State) {
  return z.strictObject({ place: z.string(), setup, state, random: randomStateSchema });
}

/** Forwards to a child game. Its events come out marked with `game`, unless a deeper child has marked them already. */
export function nesting<Setup, State, Command, Event extends Message, Summary>(
  game: string,
  simulation: Simulation<Setup, State, Command, Event, Summary>,
) {
  type Child = Nested<Setup, State>;
  type Parent = Pick<Context<unknown, Event & { game: string }>, 'derive' | 'emit'>;

  const contextOf = ({ place, setup, random }: Omit<Child, 'state'>, parent: Parent): Context<Setup, Event> => ({
    setup,
    random: new Random(random),
    derive: (label) => parent.derive(`${place}/${label}`),
    emit: (event) => parent.emit(Object.assign({}, event, { game: 'game' in event ? String(event.game) : game })),
  });

  return {
    start(place: string, setup: Setup, parent: Parent): Child {
      const random = parent.derive(place).state;
      return { place, setup, random, state: simulation.start(contextOf({ place, setup, random }, parent)) };
    },
    refusal: ({ state, setup }: Child, command: Command) => simulation.refusal(state, command, setup),
    apply: (child: Child, command: Command, parent: Parent) =>
      simulation.apply(child.state, command, contextOf(child, parent)),
    step: (child: Child, parent: Parent) => simulation.step(child.state, contextOf(child, parent)),
    status: ({ state }: Child) => simulation.status(state),
    choices: ({ state, setup }: Child) => simulation.choices(state, setup),
    summary: ({ state, setup }: Child) => simulation.summary(state, setup),
    /** For the parent's `inner`. */
    inner: ({ place, state, setup }: Child) => ({ game, place, simulation, state, setup }),
  };
}
