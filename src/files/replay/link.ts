// A record in a link's fragment: #KIND=VERSION.LENGTH.CHECK.DATA, where DATA is gzipped JSON in base64url.
import { InputError } from '../../content/input-error';
import { JsonDocument } from '../../content/reader/document';
import { packed, unpacked } from '../../content/reader/packed';
import { decodeText } from '../../content/reader/text';
import type { GameRun } from '../../games/game';
import { hashOf } from '../../kernel/hash';
import { upToDate } from '../game-migrations';
import { GAME_FILE_VERSION } from '../save-text';
import { type GameRecord, gameRecordOf, gameRecordSchema } from './game-record';

export type LinkKind = 'replay' | 'challenge';

const CHECK_CHARACTERS = 6;
const NAME = 'its data';
const FIX = 'Ask for the whole link, or for a replay file.';

export async function fragmentFor(kind: LinkKind, run: GameRun): Promise<string> {
  const record = gameRecordOf(run);
  const carried = kind === 'replay' ? record : { ...record, origin: undefined, commands: [] };
  return fragmentOf(kind, await packed(JSON.stringify(carried)));
}

export function fragmentOf(kind: LinkKind, bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `#${kind}=${GAME_FILE_VERSION}.${data.length}.${checkOf(data)}.${data}`;
}

export async function readFragment(fragment: string): Promise<{ record: GameRecord; document: JsonDocument }> {
  const [, version, length, check, rest] = /^#\w+=(\d+)\.(\d+)\.(\w+)\.(.*)$/s.exec(fragment) ?? [];
  if (rest === undefined) throw new InputError(`it is cut off before its data. ${FIX}`);
  if (Number(version) > GAME_FILE_VERSION) throw new InputError('it is from a newer Coldwake. Update to open it.');
  // Whatever follows is the full stop or the bracket of the sentence that it was pasted in.
  const data = rest.slice(0, Number(length));
  if (data.length < Number(length)) {
    throw new InputError(`it is cut off, with ${data.length} of its ${length} characters of data. ${FIX}`);
  }
  if (checkOf(data) !== check || /[^\w-]/.test(data) || data.length % 4 === 1) {
    throw new InputError(`it was changed on the way. ${FIX}`);
  }
  const bytes = Uint8Array.from(atob(data.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
  const document = await upToDate(
    new JsonDocument(NAME, decodeText(await unpacked({ name: NAME, bytes }))),
    Number(version),
  );
  return { record: document.read(gameRecordSchema), document };
}

function checkOf(data: string): string {
  return hashOf(data).slice(0, CHECK_CHARACTERS);
}
