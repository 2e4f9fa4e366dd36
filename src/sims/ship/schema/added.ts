// Each system adds its own commands and events to these, under its id, with `declare module` in its definition's file.
// So the rules know every one by type, and import none of them.

/** The schemas of its commands, as a list. */
export interface SystemCommands {}

export interface SystemEvents {}
