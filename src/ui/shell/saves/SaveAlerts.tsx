import { useStore } from '../../../store/game/store';
import { SavePromptDialog } from './SavePromptDialog';
import { UnsavedNotice } from './UnsavedNotice';

/** Whatever saving has to tell or ask, over any screen. */
export default function SaveAlerts() {
  const prompt = useStore((store) => store.savePrompt);
  const failure = useStore((store) => store.saveFailure);
  const runNumber = useStore((store) => store.runNumber);
  return (
    <>
      {failure !== null && <UnsavedNotice key={runNumber} reason={failure} />}
      {prompt && <SavePromptDialog prompt={prompt} />}
    </>
  );
}
