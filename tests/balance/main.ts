import { report } from '../bench/report';
import { shipBalance } from './ship';
import { tacticsBalance } from './tactics';

await report([...shipBalance, ...tacticsBalance]);
