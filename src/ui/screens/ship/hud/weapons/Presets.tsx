import { Link2, SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import { type PresetId, PRESETS } from '../../../../../sims/ship/schema';
import { useHints } from '../../../../input/hints';
import { withShift } from '../../hands/words';
import { Button } from '../../../../widgets/Button';
import text from '../../../../theme/text.module.css';
import { Tooltip } from '../../../../widgets/Tooltip';
import { fight, useFight } from '../../connection';
import { OrderButton } from '../../../../shell/game/OrderButton';
import { InPlay } from '../../../../shell/game/InPlay';
import { MOMENT_NAMES, PRESET_NAMES, presetOf, splitOf } from './preset-words';
import { PresetEditor } from './PresetEditor';

export function Presets() {
  const [isEditing, setEditing] = useState(false);
  return (
    <>
      {PRESETS.map((id) => (
        <PresetButton key={id} id={id} />
      ))}
      <InPlay>
        <Tooltip title="Edit presets" body="Save the present split, or have a preset apply itself at a moment.">
          <Button small variant="square" aria-label="Edit presets" onClick={() => setEditing(true)}>
            <SlidersHorizontal size={15} />
          </Button>
        </Tooltip>
      </InPlay>
      {isEditing && <PresetEditor onClose={() => setEditing(false)} />}
    </>
  );
}

function PresetButton({ id }: { id: PresetId }) {
  const hints = useHints();
  const moment = useFight(({ summary }) => presetOf(summary, id)?.moment);
  const matches = useFight(({ summary }) => summary.player.presetsInUse.includes(id));
  const help = (
    <>
      <Split id={id} />
      {moment && <p>Applies itself: {MOMENT_NAMES[moment].toLowerCase()}.</p>}
      <p className={text.note}>
        {withShift(hints, id, 'saves the present split here.') || 'Edit presets can save the present split here.'}
      </p>
    </>
  );
  return (
    <OrderButton
      name={PRESET_NAMES[id]}
      help={help}
      action={id}
      pressed={matches}
      sound="powerUp"
      give={(saves) => fight.send({ kind: saves ? 'save_preset' : 'preset', preset: id })}
    >
      {moment && <Link2 size={12} />}
      {PRESET_NAMES[id]}
    </OrderButton>
  );
}

function Split({ id }: { id: PresetId }) {
  return <p>{useFight(({ summary }) => splitOf(summary, id))}</p>;
}
