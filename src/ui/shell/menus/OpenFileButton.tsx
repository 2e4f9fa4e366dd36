import { FolderOpen } from 'lucide-react';
import { FileButton } from '../../widgets/FileButton';
import { Tooltip } from '../../widgets/Tooltip';
import { openChosenFile } from '../../input/useFileDrop';

export function OpenFileButton({ onChosen }: { onChosen?: () => void }) {
  const open = (file: File) => {
    openChosenFile(file);
    onChosen?.();
  };
  return (
    <Tooltip
      title="Open a file"
      body="A scenario, a pack, a save, a replay or a backup. You can also drop one anywhere on the page."
    >
      <FileButton label="File to open" onFile={open}>
        <FolderOpen size={18} />
        Open a file
      </FileButton>
    </Tooltip>
  );
}
