import { Check, Rocket } from 'lucide-react';
import type { PrologueSummary } from '../../../../sims/prologue/summary';
import { playSound } from '../../../audio/synth';
import { Button } from '../../../widgets/Button';
import { Picture } from '../../../render/Picture';
import { Panel } from '../../../widgets/Panel';
import { showRefusal } from '../../../shell/game/refusal';
import text from '../../../theme/text.module.css';
import { prologue, usePrologue } from '../connection';
import { InPlay } from '../../../shell/game/InPlay';
import { useIsReplay } from '../../../shell/game/useIsReplay';
import { Chapter } from './Chapter';
import { paintLaunch } from './citadel-art';
import styles from './Rebuild.module.css';

type Project = PrologueSummary['projects'][number];

export function Rebuild() {
  const projects = usePrologue(({ summary }) => summary.projects);
  const affordable = projects.filter(({ id }) => prologue.refusal({ kind: 'fund', project: id }) === null);
  return (
    <Chapter title="Raise the ship" scene={<Shipyard isNext={affordable.length === 0} />}>
      <div className={styles.projects}>
        {projects.map((project) => (
          <ProjectButton
            key={project.id}
            project={project}
            isAffordable={affordable.includes(project)}
            isNext={project === affordable[0]}
          />
        ))}
      </div>
    </Chapter>
  );
}

function Shipyard({ isNext }: { isNext: boolean }) {
  const { hull, missiles } = usePrologue(({ summary }) => summary.outfit);
  return (
    <>
      <Picture paint={paintLaunch} />
      <Panel data-panel="ship" className={styles.outfit}>
        <h3 className={text.caption}>She will leave with</h3>
        <p className={text.heading}>{hull} hull</p>
        <p className={text.heading}>
          {missiles} {missiles === 1 ? 'missile' : 'missiles'}
        </p>
        <p className={text.note}>For her first flight, and the voyage. More support, more of both.</p>
        <InPlay>
          <Button
            variant="go"
            data-cue={isNext ? 'projects' : undefined}
            onClick={() => prologue.send({ kind: 'begin' })}
          >
            <Rocket size={18} /> Launch
          </Button>
        </InPlay>
      </Panel>
    </>
  );
}

function ProjectButton({
  project,
  isAffordable,
  isNext,
}: {
  project: Project;
  isAffordable: boolean;
  isNext: boolean;
}) {
  const { id, name, description, gold, food, support, funded } = project;
  const isReplay = useIsReplay();
  const cost = [gold > 0 && `${gold} gold`, food > 0 && `${food.toLocaleString('en')} food`].filter(Boolean).join(', ');
  function fund(control: Element): void {
    const reason = prologue.send({ kind: 'fund', project: id });
    if (reason === null) playSound('select');
    else showRefusal(reason, control);
  }
  return (
    <button
      type="button"
      aria-label={name}
      aria-description={`${cost}, for ${support} support`}
      aria-pressed={funded}
      disabled={isReplay}
      data-idle={!isAffordable && !funded}
      data-cue={isNext ? 'projects' : undefined}
      data-first={isNext || undefined}
      className={styles.project}
      onClick={({ currentTarget }) => fund(currentTarget)}
    >
      <b className={text.figure}>{name}</b>
      <span className={styles.gain}>
        {funded && <Check size={14} />}+{support} support
      </span>
      <span className={styles.description}>{description}</span>
      <span className={styles.cost}>{funded ? 'Paid for' : cost}</span>
    </button>
  );
}
