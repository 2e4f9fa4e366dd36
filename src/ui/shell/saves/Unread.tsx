import { Button } from '../../widgets/Button';
import { NoticeBar } from '../Notice';

/** Stands where a list would be empty only because it could not be read. */
export function Unread({ what, reason, onRetry }: { what: string; reason: string; onRetry: () => void }) {
  return (
    <NoticeBar words={`Your ${what} could not be read. ${reason}`}>
      <Button onClick={onRetry}>Try again</Button>
    </NoticeBar>
  );
}
