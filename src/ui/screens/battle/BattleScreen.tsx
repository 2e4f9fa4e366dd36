import { BattleView } from './BattleView';

export default function BattleScreen() {
  return <BattleView />;
}
