import { useState } from 'react';
import { hasUnsavedSettings, useSettings } from '../../../store/profile/settings';
import { PagedDialog } from '../../widgets/dialogs/PagedDialog';
import { GeneralSettings } from './GeneralSettings';
import { KeySettings } from './KeySettings';

const PAGES = ['general', 'keys'] as const;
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
      {page === 'general' ? <GeneralSettings /> : <KeySettings />}
    </PagedDialog>
  );
}
