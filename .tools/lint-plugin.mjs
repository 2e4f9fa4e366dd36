// The house rules that oxlint has no setting for.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';

/** A layer may import from itself and from layers of a lower rank. */
const RANKS = new Map(Object.entries({ kernel: 0, sims: 1, content: 2, games: 3, files: 4, store: 5, cli: 5, ui: 6 }));
/** And so may each folder of `ui`. Those that are not listed come first, and may import each other. */
const UI_RANKS = new Map(Object.entries({ widgets: 1, shell: 2, screens: 3, 'App.tsx': 4, App: 4 }));

const partsOf = (path) => path.split(sep).slice(path.split(sep).lastIndexOf('src') + 1);

function onImport(context, check) {
  const visit = ({ source }) => {
    if (typeof source?.value === 'string' && source.value.startsWith('.'))
      check(resolve(dirname(context.filename), source.value), (message) => context.report({ node: source, message }));
  };
  return {
    ImportDeclaration: visit,
    ImportExpression: visit,
    ExportNamedDeclaration: visit,
    ExportAllDeclaration: visit,
  };
}

const importDirection = {
  create: (context) =>
    onImport(context, (path, report) => {
      const [[from, fromFolder], [to, toFolder]] = [partsOf(context.filename), partsOf(path)];
      if (!RANKS.has(from) || !RANKS.has(to)) return;
      if (to !== from && (to === 'cli' || RANKS.get(to) >= RANKS.get(from)))
        report(`${from} may not import from ${to}.`);
      if (from === 'ui' && to === 'ui' && (UI_RANKS.get(toFolder) ?? 0) > (UI_RANKS.get(fromFolder) ?? 0))
        report(`ui/${fromFolder} may not import from ui/${toFolder}.`);
      if (from === 'ui' && fromFolder === 'widgets' && to !== 'ui' && to !== 'kernel')
        report(`A widget knows no game, so it may not import from ${to}.`);
    }),
};

/** Views, the contract itself, the figures of a sheet, and the shape of a deck, a grid or a rink. */
const OPEN_TO_SCREENS = /\/view\/|\/(summary|preview|schema|simulation|sheet|deck|geometry|rink)$/;
/** Each answers one question with the rule's own function, so a screen has nothing left to work out. */
const QUESTIONS = new Set(
  `aimedAt beamLine byId cellsPerRound frontAt isMelee isNoticed living
  needsPower powerOf sightingOf spendsMissile`.split(/\s+/),
);

const CONSTANT_OR_WORDS = /^[A-Z\d_]+$|(Words|Text)$/;

const noRuleInScreen = {
  create: (context) => ({
    ImportDeclaration({ source, importKind, specifiers }) {
      if (importKind === 'type' || !source.value.includes('/sims/') || OPEN_TO_SCREENS.test(source.value)) return;
      for (const node of specifiers) {
        const { name } = node.imported ?? node.local;
        if (node.importKind !== 'type' && !CONSTANT_OR_WORDS.test(name) && !QUESTIONS.has(name))
          context.report({
            node,
            message: `${name} is a rule. Put its answer in the summary, or in the game's preview.`,
          });
      }
    },
  }),
};

const imported = new Map();
const sourceAt = (path) => ['.ts', '.tsx'].map((ending) => path + ending).find((file) => existsSync(file));

function importsOf(file) {
  if (!imported.has(file)) {
    const found = [...readFileSync(file, 'utf8').matchAll(/(?:from |import[ (])'(\.[^']*)'/g)];
    imported.set(
      file,
      found.flatMap(([, path]) => sourceAt(resolve(dirname(file), path)) ?? []),
    );
  }
  return imported.get(file);
}

/** `import/no-cycle` does not follow `import()`, and a ring through one is still a ring to a reader. */
const noRing = {
  create: (context) =>
    onImport(context, (path, report) => {
      const reached = new Set([sourceAt(path) ?? []].flat());
      for (const file of reached) for (const next of importsOf(file)) reached.add(next);
      if (reached.has(context.filename)) report(`${basename(path)} leads back to this file, which makes a ring.`);
    }),
};

const noExponent = {
  create(context) {
    function check(node) {
      if (node.operator.startsWith('**')) context.report({ node, message: '** differs between engines: multiply.' });
    }
    return { BinaryExpression: check, AssignmentExpression: check };
  },
};

const oneKeyListener = {
  create(context) {
    function check(node, name) {
      if (/^(on)?key(down|up|press)(capture)?$/i.test(name) && !context.filename.endsWith('keyboard.ts'))
        context.report({ node, message: 'Only ui/input/keyboard.ts listens to keys: hear an action with useActions.' });
    }
    return {
      Literal: (node) => check(node, String(node.value)),
      Identifier: (node) => check(node, node.name),
      JSXIdentifier: (node) => check(node, node.name),
    };
  },
};

export default {
  meta: { name: 'coldwake' },
  rules: {
    'import-direction': importDirection,
    'no-ring': noRing,
    'no-rule-in-screen': noRuleInScreen,
    'no-exponent': noExponent,
    'one-key-listener': oneKeyListener,
  },
};
