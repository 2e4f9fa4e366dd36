import { RoomFocus } from './RoomFocus';
import { Shoulders } from './Shoulders';

/** How keys and a gamepad get about a fight. */
export default function Steering() {
  return (
    <>
      <RoomFocus />
      <Shoulders />
    </>
  );
}
