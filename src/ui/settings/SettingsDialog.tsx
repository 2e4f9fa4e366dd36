import { useState } from 'react';
import { PagedDialog } from '../kit/PagedDialog';
import { GeneralSettings } from './GeneralSettings';
import { KeySettings } from './KeySettings';

const PAGES = ['general', 'keys'] as const;

export default function SettingsDialog({ onClose }: { onClose: () => void }) {
  const [page, setPage] = useState<(typeof PAGES)[number]>('general');
  return (
    <PagedDialog
      title="Settings"
      description="Kept in this browser."
      pages={PAGES}
      page={page}
      onPage={setPage}
      onClose={onClose}
    >
      {page === 'general' ? <GeneralSettings /> : <KeySettings />}
    </PagedDialog>
  );
}
