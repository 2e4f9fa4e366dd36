// Vitest reads each import through a getter on a dictionary, which makes a simulation several times slower.
// Once a module of rules has run, its exports never change, so they can be plain values.
const SETTLE = `
for (const [name, value] of Object.entries(__vite_ssr_exports__))
  if (value !== undefined) Object.defineProperty(__vite_ssr_exports__, name, { value });
// V8 gives an object a fixed shape again once it is read as a prototype.
for (let reads = 0, heir = Object.create(__vite_ssr_exports__); reads < 20; reads++) heir.absent;
`;

export const plainExports = {
  name: 'plain-exports',
  enforce: 'post',
  transform: { filter: { id: /\/src\/sims\/.*\.ts$/ }, handler: (code) => ({ code: code + SETTLE, map: null }) },
};
