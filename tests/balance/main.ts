import { report } from '../bench/report';
import { shipBalance } from './ship';

await report(shipBalance);
