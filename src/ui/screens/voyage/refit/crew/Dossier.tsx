import type { Item, Sheet } from '../../../../../sims/crew/schema';
import { SYSTEMS } from '../../../../../sims/ship/systems/list';
import { MOST } from '../../../../../sims/voyage/limits';
import type { MemberView } from '../../../../../sims/voyage/view/summary';
import { PALETTE } from '../../../../theme/palette';
import text from '../../../../theme/text.module.css';
import { tint } from '../../../../theme/tint';
import { Face } from '../../../../art/faces/Face';
import { ItemLine } from '../../../../shell/sheet/ItemLine';
import { Health, SheetView } from '../../../../shell/sheet/SheetView';
import { stacksOf } from '../../../../shell/sheet/stacks';
import styles from './CrewDialog.module.css';
import { Order } from '../Order';
import { Shelf } from '../RefitDialog';
import { DISPLAYS } from '../../../ship/systems/all';
import { abilityWords, perkText } from '../../../../../sims/ship/modifiers/words';
import { ThingIcon } from '../../../../art/thing-icons';
import { AbilityMark } from '../../../ship/hud/crew/AbilityMark';

/** All that there is to know about one of the crew. */
export function Dossier({ member: { sheet, species, skills, injured, perks } }: { member: MemberView }) {
  return (
    <section aria-label={sheet.name} style={tint(PALETTE.power)}>
      <header className={styles.heading}>
        <Face body={species.body} skin={species.skin} seed={sheet.name} mood={injured ? 'weary' : undefined} />
        <div>
          <h3>{sheet.name}</h3>
          <p className={text.note}>
            <b>{species.name}.</b> {species.description}
          </p>
        </div>
      </header>
      <Health sheet={sheet} />
      {injured && <p className={styles.injury}>Injured, and slower for it until the next station.</p>}
      <ul aria-label="Ability and perks" className={styles.talents}>
        {species.ability && (
          <li>
            <AbilityMark look={species.ability.look} size={18} />
            <p>
              <b>{species.ability.name}.</b> {abilityWords(species.ability)}
            </p>
          </li>
        )}
        {perks.map((perk) => (
          <li key={perk.id}>
            <ThingIcon icon={perk.icon} size={18} />
            <p>
              <b>{perk.name}.</b> {perkText(perk)}
            </p>
          </li>
        ))}
      </ul>
      <SheetView sheet={sheet} besideGear={(gear) => <Return sheet={sheet} item={gear} />} />
      <Shelf title="Carried" note={`${sheet.items.length} of ${MOST.carried}`} className={styles.carried}>
        {stacksOf(sheet.items).map(({ item, count }) => (
          <li key={item.id}>
            <ItemLine owner={sheet} item={item} count={count} />
            <Return sheet={sheet} item={item} />
          </li>
        ))}
      </Shelf>
      <Shelf
        title="Skills"
        note={`${skills.length === 0 ? 'None yet. ' : ''}They grow by manning a system, and earn perks.`}
        className={styles.skills}
      >
        {skills.map(({ system, percent }) => {
          const { Icon } = DISPLAYS[system];
          return (
            <li key={system} style={tint(DISPLAYS[system].colour)}>
              <Icon size={15} aria-hidden /> {SYSTEMS[system].name} <b>+{percent}%</b>
            </li>
          );
        })}
      </Shelf>
    </section>
  );
}

function Return({ sheet, item }: { sheet: Sheet; item: Item }) {
  return (
    <Order
      name={`Return ${item.name}`}
      help="It goes to the locker, to be issued to someone else or sold."
      command={{ kind: 'return_item', crew: sheet.id, item: item.id }}
    >
      Return
    </Order>
  );
}
