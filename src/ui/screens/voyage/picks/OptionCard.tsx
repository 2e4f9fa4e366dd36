import { useCallback } from 'react';
import { ruleWords } from '../../../../sims/ship/modifiers/words';
import type { AugmentSpec } from '../../../../sims/ship/schema';
import type { Sheet } from '../../../../sims/crew/schema';
import type { OptionView, RefitView, Thing } from '../../../../sims/voyage/view/summary';
import { EMBLEMS } from '../../../art/gear/emblems';
import { emblemOf, paintAugment, paintWeapon } from '../../../art/gear/paint-gear';
import { Face } from '../../../art/faces/Face';
import type { Action } from '../../../input/bindings';
import { Picture, type PicturePainter } from '../../../render/Picture';
import { PALETTE } from '../../../theme/palette';
import { tint } from '../../../theme/tint';
import { Kbd } from '../../../widgets/Kbd';
import { suitWords } from '../refit/suit-words';
import { factsOf, loreOf } from '../refit/thing-words';
import styles from './Picks.module.css';

interface OptionCardProps {
  option: OptionView;
  refit: RefitView;
  holder: Sheet;
  hint: Action | undefined;
  isPicked: boolean;
  onPick: () => void;
}

export function OptionCard({ option: { name, thing }, refit, holder, hint, isPicked, onPick }: OptionCardProps) {
  const { rules, aside } = wordsOf(thing, holder);
  const suit = thing.kind === 'augment' ? suitWords(thing.spec, refit.spec) : null;
  return (
    <button
      type="button"
      aria-pressed={isPicked}
      className={styles.card}
      style={tint(colourOf(thing))}
      onClick={onPick}
    >
      <span className={styles.art}>
        <Art thing={thing} name={name} />
      </span>
      <span className={styles.kind}>{kindOf(thing)}</span>
      {hint && (
        <span className={styles.key}>
          <Kbd action={hint} />
        </span>
      )}
      <span className={styles.words}>
        <b>{name}</b> <span>{rules}</span> <i>{aside}</i>{' '}
        {suit && (
          <span data-idle={suit.isIdle} className={styles.suit}>
            {suit.words}
          </span>
        )}
      </span>
    </button>
  );
}

function Art({ thing: { kind, spec }, name }: { thing: Thing; name: string }) {
  const paint = useCallback<PicturePainter>(
    (pen, size) => {
      if (kind === 'augment') paintAugment(pen, size, spec);
      else if (kind === 'weapon') paintWeapon(pen, size, spec.class);
    },
    [kind, spec],
  );
  if (kind !== 'crew') return <Picture paint={paint} />;
  return <Face body={spec.body} skin={spec.skin} seed={name} size="fill" isBare />;
}

function wordsOf(thing: Thing, holder: Sheet): { rules: string; aside: string } {
  if (thing.kind === 'augment') return augmentWords(thing.spec);
  return { rules: factsOf(thing, holder), aside: thing.kind === 'weapon' ? thing.spec.description : loreOf(thing) };
}

/** Its description holds its own words, and its rules. */
function augmentWords(augment: AugmentSpec): { rules: string; aside: string } {
  const rules = ruleWords(augment);
  return { rules: rules.join(' '), aside: rules.reduce((rest, rule) => rest.replace(rule, ''), augment.description) };
}

function kindOf({ kind, spec }: Thing): string {
  if (kind !== 'augment' && kind !== 'weapon') return 'Recruit';
  return `${spec.rarity ?? 'common'} ${kind === 'weapon' ? spec.class : kind}`;
}

function colourOf({ kind, spec }: Thing): string {
  if (kind === 'augment') return EMBLEMS[emblemOf(spec)].colour;
  return kind === 'weapon' ? EMBLEMS[spec.class].colour : PALETTE.ours;
}
