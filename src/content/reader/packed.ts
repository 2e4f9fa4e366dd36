import { InputError } from '../input-error';
import { checkSize, MOST_SAVED_BYTES, type SourceFile } from './text';

/** A browser unpacks each slice whole. Gzip swells about a thousandfold at most, so one is a few megabytes at worst. */
const SLICE_BYTES = 4096;

export function packed(text: string): Promise<Uint8Array> {
  return through(new CompressionStream('gzip'), new TextEncoder().encode(text));
}

/** The file as it was before it was gzipped, if it was. Gives up as soon as the limit is passed. */
export async function unpacked(file: SourceFile, mostBytes = MOST_SAVED_BYTES): Promise<SourceFile> {
  const { name, bytes } = file;
  checkSize(name, bytes.length, mostBytes);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return file;
  const gunzip = new DecompressionStream('gzip');
  try {
    return { name, bytes: await through(gunzip, bytes, (size) => checkSize(`${name}, unpacked`, size, mostBytes)) };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name}: cannot be unpacked, so it is damaged or cut short. Use another copy.`);
  }
}

async function through(
  transform: CompressionStream | DecompressionStream,
  bytes: Uint8Array,
  checkSoFar?: (size: number) => void,
): Promise<Uint8Array> {
  let sent = 0;
  const slices = new ReadableStream<BufferSource>({
    pull: (queue) => (sent < bytes.length ? queue.enqueue(bytes.slice(sent, (sent += SLICE_BYTES))) : queue.close()),
  });
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  await slices.pipeThrough(transform).pipeTo(
    new WritableStream({
      write(part) {
        size += part.length;
        checkSoFar?.(size);
        parts.push(part);
      },
    }),
  );
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
