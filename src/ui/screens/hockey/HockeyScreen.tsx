import { MatchView } from './MatchView';

export default function HockeyScreen() {
  return <MatchView />;
}
