import { useEffect, useState } from 'react';

export type DialogName = 'ship' | 'crew' | 'store' | 'menu';

/** Lets the ship be seen to arrive. */
const STORE_OPENS_MS = 600;

/** The one dialog that is up. A store opens by itself once for each `storeVisit`, unless the player is quicker. */
export function useOpenDialog(storeVisit: string | null): [DialogName | null, (name: DialogName | null) => void] {
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const [greetedVisit, setGreetedVisit] = useState<string | null>(null);
  if (dialog === 'store' && greetedVisit !== storeVisit) setGreetedVisit(storeVisit);

  const isDue = dialog === null && storeVisit !== null && storeVisit !== greetedVisit;
  useEffect(() => {
    if (!isDue) return undefined;
    const timer = setTimeout(() => setDialog('store'), STORE_OPENS_MS);
    return () => clearTimeout(timer);
  }, [isDue]);
  return [dialog, setDialog];
}
