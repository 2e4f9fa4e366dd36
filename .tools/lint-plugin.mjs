// The two house rules that oxlint has no setting for.
import { dirname, resolve, sep } from 'node:path';

/** A layer may import from itself and from layers of a lower rank. */
const RANKS = new Map(Object.entries({ kernel: 0, sims: 1, content: 2, games: 3, files: 4, store: 5, cli: 5, ui: 6 }));

function layerOf(path) {
  const parts = path.split(sep);
  const layer = parts[parts.lastIndexOf('src') + 1];
  return RANKS.has(layer) ? layer : null;
}

const importDirection = {
  create(context) {
    const from = layerOf(context.filename);
    function check({ source }) {
      if (!from || typeof source?.value !== 'string' || !source.value.startsWith('.')) return;
      const to = layerOf(resolve(dirname(context.filename), source.value));
      if (!to || to === from || (to !== 'cli' && RANKS.get(to) < RANKS.get(from))) return;
      context.report({ node: source, message: `${from} may not import from ${to}.` });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

const noExponent = {
  create(context) {
    function check(node) {
      if (node.operator.startsWith('**')) context.report({ node, message: '** differs between engines: multiply.' });
    }
    return { BinaryExpression: check, AssignmentExpression: check };
  },
};

export default {
  meta: { name: 'coldwake' },
  rules: { 'import-direction': importDirection, 'no-exponent': noExponent },
};
