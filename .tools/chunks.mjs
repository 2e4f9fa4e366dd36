// Left alone, the bundler makes a file for each set of screens that shares a module: a hundred requests for a voyage.
// A group takes in whatever its modules import, unless an earlier group has it, so these follow the layers upwards.
const LOADED_LATER =
  'DialogFrame|TooltipBubble|PagedDialog|Switch|Portrait|thing-icons|DeeperButton|creatures|camera|use-gestures';
const WITH_KONVA = 'World|Drawing|konva';
const EVERY_SCREEN = `ui/(audio|art|input|render|theme|widgets|shell/(access|ending|game|log|menus))/(?!(.*/)?(${LOADED_LATER}|${WITH_KONVA}|hull|trims|faces))`;

const inSource = (...patterns) => new RegExp(`src/(${patterns.join('|')})`);

export const chunkGroups = [
  { name: 'main', tags: ['$initial'] },
  {
    name: 'kit',
    test: inSource(
      'kernel/',
      'sims/(crew|script)/',
      'content/(lookup|reader/problem)',
      'store/game/connect',
      EVERY_SCREEN,
    ),
    minShareCount: 2,
  },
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
      'ui/screens/ship/(systems|fight-report|world/deck/(troubles|doors|rooms|crew-places|room-state)\\.|hud/weapons/weapon-words)',
    ),
    minShareCount: 2,
  },
  { name: 'storage', test: inSource('store/saves/(database|ownership|record|keep|tidy)') },
];
