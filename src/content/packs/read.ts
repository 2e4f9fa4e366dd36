// Reading one pack by itself. What it names may be in another, so references are checked later, over them all.
import * as z from 'zod/mini';
import { idSchema } from '../../kernel/fields';
import { ANY } from '../../sims/voyage/schema';
import { checkUnique } from '../lookup';
import { JsonDocument } from '../reader/document';
import { Problem } from '../reader/problem';
import { checkSize, MOST_TYPED_BYTES, type TextFile, withoutFolders } from '../reader/text';
import { PACK_FORMAT, PACK_VERSION } from './format';
import { KINDS, type Lists, packSchema } from './schema';
import { migratePack, oldPackSchema } from './version-1';

export interface Pack {
  id: string;
  name: string;
  description: string;
  lists: Lists;
  file: TextFile;
  document: JsonDocument;
}

const headerSchema = z.object({ format: z.enum([PACK_FORMAT]), version: z.int().check(z.gte(1)) });

/** Gear written inside a unit may leave out its id. Listed in a pack, it may not. */
const withIds = z.optional(z.array(z.object({ id: idSchema })));
const gearIdsSchema = z.object({ items: withIds, abilities: withIds });

export function readPack(file: TextFile): Pack {
  checkSize(file.name, file.text.length, MOST_TYPED_BYTES);
  const document = new JsonDocument(file.name, file.text);
  const { version } = document.read(headerSchema);
  if (version > PACK_VERSION)
    throw document.errorFor(new Problem(['version'], `${version} is from a newer Coldwake. Update to open it.`));
  const pack = version === 1 ? migratePack(document.read(oldPackSchema)) : document.read(packSchema);
  const { id, name = withoutFolders(file.name), description, ...lists } = pack;
  document.read(gearIdsSchema);
  document.locating(() => checkIds(lists));
  return { id: id ?? name, name, description, lists, file, document };
}

function checkIds(lists: Lists): void {
  for (const kind of KINDS) {
    const ids = lists[kind].map(({ id }) => id);
    checkUnique(ids, 'id', (index) => [kind, index, 'id']);
    if (ids.includes(ANY))
      throw new Problem([kind, ids.indexOf(ANY), 'id'], `events use "${ANY}" to mean one at random. Choose another.`);
  }
}
