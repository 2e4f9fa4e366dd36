import { type SyntheticEvent, useCallback } from 'react';
import { create } from 'zustand';
import { range } from '../../../../kernel/lists';
import { VAULT_OBJECTIVES, type VaultObjective } from '../../../../sims/battle/schema';
import { OBJECTIVES } from '../../../../sims/battle/objectives/table';
import { DEEPEST, USUAL_DEPTH } from '../../../../sims/battle/setup/encounters';
import { launch } from '../../../../store/navigation/navigation';
import { Picture, type PicturePainter } from '../../../render/Picture';
import { Choice } from '../../../shell/setup/Choice';
import { Picker } from '../../../shell/setup/Picker';
import { LaunchButton, SetupFrame } from '../../../shell/setup/SetupFrame';
import { PALETTE } from '../../../theme/palette';
import styles from './BoardingSetup.module.css';
import { paintBattleScene } from './paint-scene';

type Aim = VaultObjective | 'none';

const NOTES: Record<Aim, string> = {
  none: 'No count, and nobody else is coming.',
  core: 'It is guarded, and it is heavy.',
  hold: 'One types. The rest keep them off.',
  rescue: 'Everything aboard wants them first.',
  brood: 'Break the eggs, or race them.',
  escape: 'The slowest sets the pace.',
};

/** Outlives the screen, so that a rematch starts from the last picks. */
const usePicks = create<{ objective: Aim; depth: number }>(() => ({ objective: 'none', depth: USUAL_DEPTH }));

export default function BoardingSetup() {
  const { objective, depth } = usePicks();
  const paint = useCallback<PicturePainter>((pen, size) => paintBattleScene(pen, size, objective), [objective]);
  const submit = (event: SyntheticEvent) => {
    event.preventDefault();
    void launch({ scenario: 'boarding', options: { depth: String(depth), objective } });
  };
  return (
    <SetupFrame
      title="Boarding action"
      sky="none"
      status={
        <>
          <strong>{titleOf(objective)}.</strong> {NOTES[objective]}
        </>
      }
    >
      <div className={styles.scene}>
        <Picture paint={paint} />
      </div>
      <form className={styles.pickers} onSubmit={submit}>
        <Picker title="Objective" className={styles.objectives}>
          {(['none', ...VAULT_OBJECTIVES] as const).map((aim) => (
            <Choice
              key={aim}
              group="objective"
              name={titleOf(aim)}
              note={NOTES[aim]}
              colour={PALETTE.warn}
              isPicked={aim === objective}
              onPick={() => usePicks.setState({ objective: aim })}
            />
          ))}
        </Picker>
        <Picker title="Depth" className={styles.depths}>
          {range(DEEPEST).map((index) => (
            <Choice
              key={index}
              group="depth"
              name={String(index + 1)}
              colour={PALETTE.theirs}
              isPicked={index + 1 === depth}
              onPick={() => usePicks.setState({ depth: index + 1 })}
            />
          ))}
        </Picker>
        <LaunchButton />
      </form>
    </SetupFrame>
  );
}

function titleOf(aim: Aim): string {
  return aim === 'none' ? 'Clear the room' : OBJECTIVES[aim].title;
}
