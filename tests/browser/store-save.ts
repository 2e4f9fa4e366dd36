import { saveText } from '../../src/files/save-text';
import { arrivalAt } from '../arrive';

export const STORE_SAVE = saveText(await arrivalAt('store', (voyage) => (voyage.scrap = 200)));
