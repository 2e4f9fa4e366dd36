import { Flag, RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { setPaused } from '../../../store/game/store';
import { DebriefButton } from '../../shell/debrief/DebriefButton';
import { Button } from '../../widgets/Button';
import { Confirm } from '../../widgets/dialogs/Confirm';
import { Dialog } from '../../widgets/dialogs/Dialog';
import { Tooltip } from '../../widgets/Tooltip';
import { SKIPPED_LOSS_PERCENT } from '../../../sims/prologue/heroes';
import { InPlay } from '../../shell/game/InPlay';
import { prologue, usePrologue } from './connection';

interface RetakeProps {
  fight: 'battle' | 'flight';
}

const LOSSES = {
  battle: { title: 'Onmaa has not held', description: 'Fight it again, or go on as if you had won.' },
  flight: { title: 'The ship is lost', description: 'Fly it again, or end the prologue here.' },
};

const SKIPS = {
  battle: `You go on as if you had won, with ${SKIPPED_LOSS_PERCENT}% losses.`,
  flight: 'The prologue ends here, without the rest of its lessons.',
};

export function Retakes({ fight }: RetakeProps) {
  const canSkip = usePrologue(() => prologue.refusal({ kind: 'skip_battle' }) === null);
  return (
    <InPlay>
      <Retake
        verb="Reset"
        fight={fight}
        help="It starts again from the beginning, and this attempt is lost."
        act={reset}
      >
        <RotateCcw size={18} />
      </Retake>
      {canSkip && (
        <Retake verb="Skip" fight={fight} help={SKIPS[fight]} act={skip}>
          <Flag size={18} />
        </Retake>
      )}
    </InPlay>
  );
}

function Retake({
  verb,
  fight,
  help,
  act,
  children,
}: RetakeProps & { verb: string; help: string; act: () => void; children: ReactNode }) {
  const [isAsking, setAsking] = useState(false);
  const name = `${verb} the ${fight}`;
  return (
    <>
      <Tooltip title={name} body={help}>
        <Button variant="square" aria-label={name} aria-haspopup="dialog" onClick={() => setAsking(true)}>
          {children}
        </Button>
      </Tooltip>
      {isAsking && (
        <Confirm
          title={`${name}?`}
          description={help}
          no="Play on"
          yes={`${verb} it`}
          onYes={act}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** Nobody is turned out of the prologue for losing. */
export function SecondChance({ fight }: RetakeProps) {
  return (
    <Dialog isChoice {...LOSSES[fight]}>
      <Button variant="go" onClick={reset}>
        Try again
      </Button>
      <DebriefButton />
      <Button onClick={skip}>Skip the {fight}</Button>
    </Dialog>
  );
}

function reset(): void {
  prologue.send({ kind: 'reset_battle' });
  setPaused(false);
}

function skip(): void {
  prologue.send({ kind: 'skip_battle' });
}
