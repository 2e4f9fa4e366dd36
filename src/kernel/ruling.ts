/** The answer to a command: the reason that it is refused, or the deed that carries it out. */
export type Ruling<Context> = string | ((context: Context) => void);

/** A simulation's `refusal` and `apply` from one function, so that the check and the deed cannot drift apart. */
export function ruledBy<State, Command, Context extends { readonly setup: unknown }>(
  rulingOn: (state: State, command: Command, setup: Context['setup']) => Ruling<Context>,
) {
  return {
    refusal(state: State, command: Command, setup: Context['setup']): string | null {
      const ruling = rulingOn(state, command, setup);
      return typeof ruling === 'string' ? ruling : null;
    },
    apply(state: State, command: Command, context: Context): void {
      const ruling = rulingOn(state, command, context.setup);
      if (typeof ruling !== 'string') ruling(context);
    },
  };
}
