// Left alone, the bundler makes a file for each set of screens that shares a module: a hundred requests for a voyage.
// A group takes in whatever its modules import, unless an earlier group has it, so these follow the layers upwards.
const LOADED_LATER =
  'DialogFrame|TooltipBubble|PagedDialog|Switch|Portrait|thing-icons|DeeperButton|creatures|camera|use-gestures';
const WITH_KONVA = 'World|Drawing|konva';

export const chunkGroups = [
  { name: 'main', tags: ['$initial'] },
  { name: 'icons', test: /lucide-react/, minShareCount: 3 },
  { name: 'kernel', test: /src\/(kernel|sims\/(crew|script))\// },
  { name: 'ship-rules', test: /src\/sims\/ship\/(?!forecast|state\/(refit|aftermath)|modifiers\/words)/ },
  { name: 'ground-rules', test: /src\/sims\/(battle|derelict)\// },
  { name: 'hockey-rules', test: /src\/sims\/hockey\// },
  { name: 'voyage-rules', test: /src\/sims\/voyage\// },
  {
    name: 'kit',
    test: new RegExp(
      `src/(store/game/connect|ui/(audio|art|input|render|theme|widgets|shell/(access|ending|game|log|menus))/(?!(.*/)?(${LOADED_LATER}|${WITH_KONVA}|hull|faces)))`,
    ),
    minShareCount: 2,
  },
  { name: 'hull-art', test: /src\/ui\/art\/hull\//, minShareCount: 2 },
  {
    name: 'ship-art',
    test: /src\/ui\/screens\/ship\/(systems|world\/deck\/(troubles|doors|crew-places|room-state)\.|hud\/weapons\/weapon-words)/,
    minShareCount: 2,
  },
  { name: 'storage', test: /src\/store\/(saves\/(database|ownership|record|catalogue)|profile\/past-runs|download)/ },
];
