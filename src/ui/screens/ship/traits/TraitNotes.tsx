import type { TraitSpec } from '../../../../sims/ship/schema';
import { traitWords } from '../../../../sims/ship/traits/words';
import text from '../../../theme/text.module.css';

/** The body of a trait's tooltip. */
export function TraitNotes({ trait }: { trait: TraitSpec }) {
  return (
    <>
      <p>{trait.description}</p>
      <p>
        <b>{trait.advice}</b>
      </p>
      <p className={text.note}>{traitWords(trait).join(' ')}</p>
    </>
  );
}
