import { saveText } from '../../src/files/save-text';
import { thrownFight } from '../voyage-fights';

export const FIGHT_SAVE = saveText((await thrownFight()).run);
