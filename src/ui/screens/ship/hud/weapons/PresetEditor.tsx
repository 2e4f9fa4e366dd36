import { MOMENTS, type PresetId, PRESETS } from '../../../../../sims/ship/schema';
import { Button } from '../../../../widgets/Button';
import { Dialog } from '../../../../widgets/dialogs/Dialog';
import text from '../../../../theme/text.module.css';
import { useHold } from '../../../../widgets/host';
import { fight, useFight } from '../../connection';
import { MOMENT_NAMES, PRESET_NAMES, presetOf, splitOf } from './preset-words';
import styles from './PresetEditor.module.css';

export function PresetEditor({ onClose }: { onClose: () => void }) {
  useHold();
  return (
    <Dialog
      title="Power presets"
      description="Tie a preset to a moment, and it applies itself."
      className={styles.dialog}
      onDismiss={onClose}
    >
      {PRESETS.map((id) => (
        <PresetRow key={id} id={id} />
      ))}
      <Button variant="go" hint="cancel" onClick={onClose}>
        Done
      </Button>
    </Dialog>
  );
}

function PresetRow({ id }: { id: PresetId }) {
  const name = PRESET_NAMES[id];
  const split = useFight(({ summary }) => splitOf(summary, id));
  const moment = useFight(({ summary }) => presetOf(summary, id)?.moment ?? '');
  const tie = (chosen: string) =>
    fight.send({ kind: 'tie_preset', preset: id, moment: MOMENTS.find((known) => known === chosen) ?? null });
  return (
    <div role="group" aria-label={name} className={styles.row}>
      <p>
        <b className={text.figure}>{name}</b> <span className={text.note}>{split}</span>
      </p>
      <select aria-label={`Moment for ${name}`} value={moment} onChange={({ target }) => tie(target.value)}>
        <option value="">Only by hand</option>
        {MOMENTS.map((choice) => (
          <option key={choice} value={choice}>
            {MOMENT_NAMES[choice]}
          </option>
        ))}
      </select>
      <Button small onClick={() => fight.send({ kind: 'save_preset', preset: id })}>
        Save present split
      </Button>
    </div>
  );
}
