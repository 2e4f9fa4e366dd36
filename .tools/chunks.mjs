// Left alone, the bundler makes a file for each set of screens that shares a module: a hundred requests for a voyage.
// A group takes in whatever its modules import, unless an earlier group has it, so these follow the layers upwards.
import { resolve } from 'node:path';
import { normalizePath } from 'vite';

const LOADED_LATER =
  'DialogFrame|TooltipBubble|PagedDialog|Switch|Portrait|thing-icons|DeeperButton|creatures|camera|use-gestures|focus/(?!load|fields)|pad/';
const WITH_KONVA = 'World|Drawing|LayerOver|konva';
const EVERY_SCREEN = `ui/(audio|art|input|render|theme|widgets|shell/(access|ending|game|log|menus))/(?!(.*/)?(${LOADED_LATER}|${WITH_KONVA}|hull|wares|trims|faces))`;

const inSource = (...patterns) => new RegExp(`src/(${patterns.join('|')})`);

const LAYERS = [
  {
    name: 'kit',
    test: inSource(
      'kernel/',
      'sims/(crew|script)/',
      'content/(lookup|reader/problem)',
      'store/game/(connect|view)',
      EVERY_SCREEN,
    ),
    minShareCount: 2,
  },
  { name: 'canvas', test: inSource(`ui/render/(${WITH_KONVA})`), minShareCount: 2 },
  {
    name: 'ship-rules',
    test: inSource(
      'sims/ship/(?!forecast|state/(refit|aftermath)|modifiers/words)',
      'content/(resolve/ship|checks/(ship|plan))',
      'games/scenarios/ship-rulebook',
    ),
  },
  { name: 'ground-rules', test: inSource('sims/(battle|derelict)/') },
  { name: 'hockey-rules', test: inSource('sims/hockey/') },
  { name: 'voyage-rules', test: inSource('sims/voyage/') },
  { name: 'hull-art', test: inSource('ui/art/hull/'), minShareCount: 2 },
  {
    name: 'ship-art',
    test: inSource(
      'ui/screens/ship/(systems|fight-report|selection|full-combat/loaded|hud/crew/crew-words|world/placement|world/deck/(troubles|doors|rooms|crew-places|room-state)\\.|hud/weapons/weapon-words)',
    ),
    minShareCount: 2,
  },
  { name: 'storage', test: inSource('store/saves/(database|ownership|record|keep|tidy)') },
];

/** All that the classic duel's link loads is what these import, and the page's own script. */
const DUEL_ROOTS = ['src/ui/screens/ship/ShipScreen.tsx', 'src/games/scenarios/classic.ts'];

const reached = new WeakMap();

/** The icons' index imports every icon, so a module is taken to import just those that it names. */
function importsOf(id, graph) {
  const { importedIds, code } = graph.getModuleInfo(id);
  const names = code?.match(/import \{([^}]*)\} from ["']lucide-react["']/)?.[1].match(/\w+/g) ?? [];
  return importedIds.flatMap((imported) => {
    if (!/lucide-react\.m?js$/.test(imported)) return imported;
    const lines = graph.getModuleInfo(imported).code.split('\n');
    const files = names.flatMap((name) => lines.find((line) => line.match(` as ${name}\\b`))?.match(/'(.*)'/)[1] ?? []);
    return files.map((file) => normalizePath(resolve(imported, '..', file)));
  });
}

function duelModules(graph) {
  if (!reached.has(graph)) {
    const ids = new Set(DUEL_ROOTS.map((root) => normalizePath(resolve(root))));
    for (const id of ids) for (const imported of importsOf(id, graph)) ids.add(imported);
    reached.set(graph, ids);
  }
  return reached.get(graph);
}

// Each layer is split in two, so that a module joins the duel only if the duel imports it.
export const chunkGroups = [
  { name: 'main', tags: ['$initial'] },
  { debugName: 'icons', test: /lucide-react/, name: (id, graph) => (duelModules(graph).has(id) ? 'icons' : null) },
  ...LAYERS.map((layer) => ({
    ...layer,
    debugName: layer.name,
    name: (id, graph) => (duelModules(graph).has(id) ? layer.name : null),
  })),
  ...LAYERS.map((layer) => ({ ...layer, name: `more-${layer.name}` })),
];
