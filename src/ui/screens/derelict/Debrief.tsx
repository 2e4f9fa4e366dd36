import type { Outcome } from '../../../kernel/contract';
import { counted } from '../../../kernel/words';
import type { DerelictSummary } from '../../../sims/derelict/summary';
import { DeeperButton } from '../../shell/ending/DeeperButton';
import { EndDialog } from '../../shell/ending/EndDialog';
import { PALETTE } from '../../theme/palette';
import text from '../../theme/text.module.css';
import { RARITY_COLOURS, ThingIcon } from '../../art/thing-icons';
import { stacksOf } from '../../shell/sheet/stacks';
import { useDerelict } from './connection';
import styles from './Debrief.module.css';
import { FIGHT_ENDINGS, nameIn } from './hud/log-words';
import { Rating } from './hud/Rating';

interface DebriefProps {
  outcome: Outcome;
  scrapKept?: number;
  onFinished?: () => void;
}

export function Debrief({ outcome, scrapKept, onFinished }: DebriefProps) {
  const summary = useDerelict((scene) => scene.summary);
  const details = (
    <div role="region" aria-label="Takings" tabIndex={0} className={styles.details}>
      {outcome === 'defeat' ? (
        <p className={text.note}>Nothing came home.</p>
      ) : (
        <Takings summary={summary} scrapKept={scrapKept} />
      )}
      {summary.fights.length > 0 && <Fights summary={summary} />}
    </div>
  );
  return (
    <EndDialog
      onFinished={onFinished}
      outcome={outcome}
      report={reportOf(outcome, summary)}
      details={details}
      className={styles.dialog}
    >
      {outcome === 'victory' && <DeeperButton />}
    </EndDialog>
  );
}

function Takings({ summary, scrapKept }: { summary: DerelictSummary; scrapKept?: number }) {
  const { scrap, finds, haulWorth, foundWorth, recruits } = summary;
  const isAlone = scrapKept === undefined;
  return (
    <section>
      <h3 className={text.caption}>Brought home{isAlone && ` · worth ${haulWorth}`}</h3>
      <ul className={styles.takings}>
        <li style={{ color: PALETTE.warn }}>{scrapKept ?? scrap} scrap</li>
        {recruits > 0 && <li style={{ color: PALETTE.ours }}>{counted(recruits, 'survivor')}</li>}
        {stacksOf(finds).map(({ item, count }) => (
          <li key={item.id} style={{ color: RARITY_COLOURS[item.rarity] }}>
            <ThingIcon icon={item.icon} size={14} /> {item.name}
            {count > 1 && ` × ${count}`}
          </li>
        ))}
      </ul>
      {isAlone && foundWorth > haulWorth && (
        <p className={text.note}>They found loot worth {foundWorth}, and used or lost the rest.</p>
      )}
      {!isAlone && scrapKept < scrap && (
        <p className={text.note}>They found {scrap} scrap, but the rest is unfit for a ship.</p>
      )}
    </section>
  );
}

function Fights({ summary: { fights, rooms } }: { summary: DerelictSummary }) {
  return (
    <table aria-label="Fights" className={styles.fights}>
      <thead className={text.caption}>
        <tr>
          <th scope="col">Fight</th>
          <th scope="col">Seen</th>
          <th scope="col">Really</th>
          <th scope="col">Result</th>
        </tr>
      </thead>
      <tbody>
        {fights.map(({ room, perceived, actual, outcome }, index) => (
          <tr key={index}>
            <th scope="row">{nameIn(rooms, room)}</th>
            <td>
              <Rating value={perceived} />
            </td>
            <td>
              <Rating value={actual} />
            </td>
            <td>{outcome && FIGHT_ENDINGS[outcome][0]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function reportOf(outcome: Outcome, { party }: DerelictSummary): string {
  const dead = party.filter(({ health }) => health === 0).map(({ name }) => name);
  const losses = dead.length > 0 ? `Fallen: ${dead.join(', ')}.` : 'Nobody was lost.';
  if (outcome === 'victory') return `The vault is yours. ${losses}`;
  return `${outcome === 'defeat' ? 'Nobody came back.' : 'The team is out, without the vault.'} ${losses}`;
}
