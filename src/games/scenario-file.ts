import * as z from 'zod/mini';
import { JsonDocument } from '../content/reader/document';
import type { Game } from './game';
import { OptionReader } from './options';
import { SCENARIOS } from './scenarios';

const HEADER_KEYS = ['$schema', 'format', 'version', 'kind'];

const KINDS = SCENARIOS.flatMap(({ fileKind }) => fileKind ?? []);

/** A file is played by the scenario that takes its kind. The recipe keeps the text, so that a save stands alone. */
export async function loadScenarioFile(
  file: { name: string; text: string },
  given: Record<string, string>,
): Promise<Game> {
  const document = new JsonDocument(file.name, file.text);
  const { kind } = document.read(z.object({ kind: z.enum(KINDS) }));
  const scenario = SCENARIOS.find(({ fileKind }) => fileKind === kind);
  const module = await scenario?.load();
  if (!scenario || !module?.setUpFromFile) throw new Error(`No scenario reads files of the kind "${kind}".`);

  const options = new OptionReader(given);
  const setup = document.locating(() =>
    module.setUpFromFile?.({ read: (schema) => document.read(schema, HEADER_KEYS) }, options),
  );
  options.rejectUnasked();
  return {
    ...module.rulebook,
    setup,
    recipe: {
      scenario: scenario.id,
      options: options.resolved,
      file: { name: withoutFolders(file.name), text: file.text },
    },
  };
}

/** A save may be passed on, and should not say where its owner keeps things. */
function withoutFolders(path: string): string {
  return path.replace(/^.*[/\\]/, '');
}
