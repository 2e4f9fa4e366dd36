import { ExpeditionView } from './ExpeditionView';

export default function DerelictScreen() {
  return <ExpeditionView />;
}
