// Node's module hooks for the unit tests: they read TypeScript, JSON and imports without an extension, as the build does.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformWithOxc } from 'vite';

export function resolve(specifier, context, nextResolve) {
  const isSource = (ending) => existsSync(new URL(specifier + ending, context.parentURL));
  const ending = specifier.startsWith('.') ? ['.ts', '/index.ts'].find(isSource) : undefined;
  return nextResolve(specifier + (ending ?? ''), context);
}

export async function load(url, context, nextLoad) {
  const [, extension] = /^file:.*\.(ts|json)(?:\?|$)/.exec(url) ?? [];
  if (!extension || url.includes('/node_modules/')) return nextLoad(url, context);
  const path = fileURLToPath(url);
  const text = readFileSync(path, 'utf8');
  if (extension === 'json') return { format: 'module', shortCircuit: true, source: `export default ${text}` };
  const { code, map } = await transformWithOxc(text, path, { target: 'node20' });
  const source = `${code}\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
  return { format: 'module', shortCircuit: true, source };
}
