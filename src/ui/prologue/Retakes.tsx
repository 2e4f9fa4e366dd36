import { Flag, RotateCcw } from 'lucide-react';
import { setPaused } from '../../store/store';
import { DebriefButton } from '../debrief/DebriefButton';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Tooltip } from '../kit/Tooltip';
import { prologue } from './connection';

interface RetakeProps {
  fight: 'battle' | 'flight';
}

const LOSSES = {
  battle: { title: 'Onmaa has not held', description: 'Fight it again, or go on as if you had won.' },
  flight: { title: 'The ship is lost', description: 'Fly it again, or end the prologue here.' },
};

export function Retakes({ fight }: RetakeProps) {
  return (
    <>
      <Tooltip title={`Reset the ${fight}`} body="Start it again from the beginning.">
        <Button variant="square" aria-label={`Reset the ${fight}`} onClick={reset}>
          <RotateCcw size={18} />
        </Button>
      </Tooltip>
      <Tooltip title={`Skip the ${fight}`} body="Go on as if you had won it.">
        <Button variant="square" aria-label={`Skip the ${fight}`} onClick={skip}>
          <Flag size={18} />
        </Button>
      </Tooltip>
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
