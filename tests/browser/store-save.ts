import { saveText } from '../../src/files/save-text';
import { arrivalAt, rewardToPickFrom, rewardWithNoRoom } from '../arrive';

export const STORE_SAVE = saveText(await arrivalAt('store', (voyage) => (voyage.scrap = 200)));
export const FULL_SHIP_SAVE = saveText(await rewardWithNoRoom());
export const PICK_SAVE = saveText(await rewardToPickFrom());
