// Writes the types for bots to dist/types. They are inferred from zod's, which go with them so that nothing else is installed.
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, relative, sep } from 'node:path';

const OUT = process.argv[2] ?? 'dist/types';

rmSync(OUT, { recursive: true, force: true });
const flags =
  '--ignoreConfig --declaration --emitDeclarationOnly --noCheck --strict --target es2023 --module esnext --moduleResolution bundler --rootDir src';
execFileSync(
  process.execPath,
  ['node_modules/typescript/bin/tsc', ...flags.split(' '), '--outDir', OUT, 'src/cli/bot-types.ts'],
  { stdio: 'inherit' },
);

// Node's resolution wants each relative import to name its file.
for (const name of readdirSync(OUT, { recursive: true }).filter((path) => path.endsWith('.d.ts'))) {
  const file = join(OUT, name);
  const zod = relative(dirname(file), join(OUT, 'zod')).replaceAll(sep, posix.sep);
  const text = readFileSync(file, 'utf8')
    .replaceAll(/(from |import[ (]|declare module )(['"])(\.[^'"]*)\2/g, '$1$2$3.js$2')
    .replaceAll(/(['"])zod\/(?:v4\/)?(mini|core)\1/g, `$1${zod}/v4/$2/index.js$1`);
  writeFileSync(file, text);
}

const isWanted = (path) => !/tests|classic/.test(path) && (path.endsWith('.d.ts') || statSync(path).isDirectory());
cpSync('node_modules/zod/v4', join(OUT, 'zod/v4'), { recursive: true, filter: isWanted });
cpSync('node_modules/zod/LICENSE', join(OUT, 'zod/LICENSE'));
