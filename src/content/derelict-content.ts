import * as z from 'zod/mini';
import { roomKindSchema } from '../sims/derelict/schema';
import rooms from './base/derelict/rooms.json';

export const ROOM_KINDS = z.array(roomKindSchema).parse(rooms);
