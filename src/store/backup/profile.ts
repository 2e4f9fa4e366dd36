import { InputError } from '../../content/input-error';
import { canonicalJson } from '../../kernel/hash';
import { counted } from '../../kernel/words';
import { mergedProfiles, parseProfile } from '../profile/format';
import { changeProfile, storedProfile } from '../profile/profile';
import type { StoredKind } from './kind';

/** Whatever was earned on either side stays earned. */
export const profile: StoredKind = {
  name: 'Profile',

  async collect() {
    const stored = await storedProfile();
    if (stored === undefined) return { items: [], summary: 'Nothing beyond the past voyages' };
    const read = parseProfile(stored);
    return read instanceof InputError
      ? { items: [stored], summary: 'Copied as it is', warnings: [`It ${read.message}.`] }
      : { items: [stored], summary: `What ${counted(read.voyages.length, 'voyage')} earned` };
  },

  async restore([item]) {
    const theirs = parseProfile(item);
    if (theirs instanceof InputError) throw new Error(`the one in the backup ${theirs.message}.`);
    let isSame = false;
    const merged = await changeProfile((here) => {
      const both = mergedProfiles(here, theirs);
      isSame = canonicalJson(both) === canonicalJson(here);
      return both;
    });
    if (merged instanceof InputError) throw new Error(`the one here ${merged.message}, and is left as it is.`);
    return [isSame ? 'Already the same here.' : 'Merged with the one here.'];
  },
};
