import type { Look, VaultObjective } from '../../../../sims/battle/schema';
import { VAULT_LOOKS } from '../../../../sims/battle/setup/vault-figures';
import type { Corner, Size } from '../../../render/geometry';
import { type Pen, posed } from '../../../render/pen/shapes';
import { PALETTE } from '../../../theme/palette';
import { MITE, onDeck, paintActor, paintBoarding, suited } from '../../title/deck-art';
import { paintConsole, paintCore, paintDuct, paintExit } from '../board/objective/props';

const HOUND: Look = { body: 'hound', skin: '#b5764a', accent: PALETTE.harm };
const PROP_SCALE = 0.4;

/** A picture of what the team is in for. */
export function paintBattleScene(pen: Pen, size: Size, objective: VaultObjective | 'none'): void {
  if (objective === 'none') return paintBoarding(pen, size);
  const prop = ([x, y]: Corner, paint: () => void) => posed(pen, { x, y, scale: PROP_SCALE }, paint);
  const facing = objective === 'escape' ? Math.PI : 0;
  onDeck(pen, size, () => {
    if (objective !== 'hold' && objective !== 'brood') for (const y of [-20, 20]) prop([-140, y], () => paintExit(pen));
    if (objective === 'core') prop([20, 20], () => paintCore(pen));
    if (objective === 'hold') prop([-60, 20], () => paintConsole(pen, 2, 4));
    if (objective === 'rescue') paintActor(pen, VAULT_LOOKS.survivor, [14, 12], Math.PI, 0.45);
    if (objective === 'brood') {
      paintActor(pen, VAULT_LOOKS.mother, [84, 4], Math.PI, 1.3);
      for (const y of [-36, 40]) paintActor(pen, VAULT_LOOKS.egg, [0, y], y, 0.36);
    } else {
      prop([140, 20], () => paintDuct(pen));
      paintActor(pen, HOUND, [66, -12], 2.8, 0.5);
      for (const y of [14, 40]) paintActor(pen, MITE, [84 + y / 2, y], Math.PI, 0.26);
    }
    paintActor(pen, suited(PALETTE.power), [-24, -14], facing, 0.45, 'melee');
    paintActor(pen, suited(PALETTE.warn), [-94, -24], facing, 0.45, 'ranged');
    paintActor(pen, suited(PALETTE.ion), [-60, 26], facing, 0.45, 'magic');
  });
}
