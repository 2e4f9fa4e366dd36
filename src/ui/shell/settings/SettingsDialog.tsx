import { useState } from 'react';
import { hasUnsavedSettings, useSettings } from '../../../store/settings/settings';
import { PagedDialog } from '../../widgets/dialogs/PagedDialog';
import { GeneralSettings } from './GeneralSettings';
import { KeySettings } from './KeySettings';
import { PadSettings } from './PadSettings';

const PAGES = ['general', 'keys', 'gamepad'] as const;
const UNSAVED = 'Your changes last only until this tab closes: storage failed, or belongs to a newer Coldwake.';

export default function SettingsDialog({ onClose }: { onClose: () => void }) {
  const [page, setPage] = useState<(typeof PAGES)[number]>('general');
  const isUnsaved = useSettings(hasUnsavedSettings);
  return (
    <PagedDialog
      title="Settings"
      description={isUnsaved ? UNSAVED : 'Kept in this browser.'}
      pages={PAGES}
      page={page}
      onPage={setPage}
      onClose={onClose}
    >
      {page === 'general' && <GeneralSettings />}
      {page === 'keys' && <KeySettings />}
      {page === 'gamepad' && <PadSettings />}
    </PagedDialog>
  );
}
