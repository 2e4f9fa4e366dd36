import * as z from 'zod/mini';
import type { Packs } from '../content/packs/lists';
import { JsonDocument } from '../content/reader/document';
import { type TextFile, withoutFolders } from '../content/reader/text';
import type { Game } from './game';
import { OptionReader } from './options';
import { carried, openPacks } from './packs';
import { SCENARIOS } from './scenarios';

const HEADER_KEYS = ['$schema', 'format', 'version', 'kind'];

const KINDS = SCENARIOS.flatMap(({ fileKind }) => fileKind ?? []);

/** A file is played by the scenario that takes its kind. The recipe keeps the text, so that a save stands alone. */
export async function loadScenarioFile(
  file: TextFile,
  given: Record<string, string>,
  packFiles: TextFile[] = [],
  beneath: Packs = [],
): Promise<Game> {
  const document = new JsonDocument(file.name, file.text);
  const { kind } = document.read(z.object({ kind: z.enum(KINDS) }));
  const scenario = SCENARIOS.find(({ fileKind }) => fileKind === kind);
  const module = await scenario?.load();
  if (!scenario || !module?.setUpFromFile) throw new Error(`No scenario reads files of the kind "${kind}".`);

  const packs = await openPacks(packFiles);
  const options = new OptionReader(given);
  const setUp = (some: Packs, reader = new OptionReader(given)) =>
    module.setUpFromFile?.({ read: (schema) => document.read(schema, HEADER_KEYS) }, reader, [...beneath, ...some]);
  const setup = document.locating(() => setUp(packs, options));
  options.rejectUnasked();
  return {
    ...module.rulebook,
    setup,
    recipe: {
      scenario: scenario.id,
      options: options.resolved,
      file: { name: withoutFolders(file.name), text: file.text },
      ...(await carried(packs, setup, setUp)),
    },
  };
}
