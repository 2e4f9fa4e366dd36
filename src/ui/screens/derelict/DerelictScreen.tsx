import { DerelictView } from './DerelictView';

export default function DerelictScreen() {
  return <DerelictView />;
}
