import { RadioTower, Store, Swords } from 'lucide-react';
import { counted } from '../../../../kernel/words';
import type { BeaconView, MapView } from '../../../../sims/voyage/view/summary';
import { Button } from '../../../widgets/Button';
import { useActions } from '../../../input/actions';
import { CommandButton } from '../CommandButton';
import { ruleWordsOf } from '../map/sector-words';
import { useVoyage } from '../connection';
import { FlagshipNote } from './FlagshipNote';
import styles from './Scene.module.css';
import { SectorCard } from './SectorCard';
import { type SceneProps, SceneText } from './SceneText';

interface AtBeaconProps extends SceneProps<'map'> {
  map: MapView;
  here: BeaconView;
  /** Given while a store is open here. */
  onStore?: () => void;
}

/** The beacon once its business is done, with any way on from it other than a jump. */
export function AtBeacon({ scene, map, here, onStore }: AtBeaconProps) {
  useActions(onStore ? { showStore: onStore } : {});
  // The first beacon has enough to read. The flagship's ways are told where a route is first chosen against them.
  const isFirstExit = useVoyage(({ summary }) => summary.sector === 1) && scene.onward.length > 0;
  return (
    <SceneText
      title={here.name}
      text={situationOf({ scene, map, here })}
      speech={
        <>
          {map.sector.rule && <p className={styles.rule}>In this sector: {ruleWordsOf(map.sector)}</p>}
          <FlagshipNote startsOpen={isFirstExit || scene.isFlagshipNear} />
        </>
      }
    >
      {onStore && (
        <Button hint="showStore" onClick={onStore}>
          <Store size={18} aria-hidden /> Store
        </Button>
      )}
      {scene.onward.map((sector, index) => (
        <SectorCard key={sector.id} sector={sector} index={index} />
      ))}
      {scene.isFlagshipNear && (
        <CommandButton command={{ kind: 'face_flagship' }} variant="go">
          <Swords size={18} aria-hidden /> Face the flagship
        </CommandButton>
      )}
      {scene.isAdrift && (
        <CommandButton command={{ kind: 'call_for_help' }} variant="go">
          <RadioTower size={18} aria-hidden /> Call for help
        </CommandButton>
      )}
    </SceneText>
  );
}

function situationOf({ scene, map, here }: AtBeaconProps): string {
  if (scene.isFlagshipNear) return 'There is nowhere left to run. Spend what you have, then turn and face him.';
  if (scene.isAdrift) return 'The tanks are dry. You can call for help and take what comes, while the fleet closes in.';
  if (scene.onward.length > 0)
    return 'Choose the next sector. There is no coming back: the route, in the top bar, shows where each leads.';
  if (map.trail.length === 1) return map.sector.description;
  const fleet = here.jumpsToFleet === 0 ? 'all around you' : `${counted(here.jumpsToFleet, 'jump')} behind`;
  return `The exit is ${counted(here.jumpsToExit, 'jump')} away, and the fleet is ${fleet}.`;
}
