import type { Status } from "../../../../shared/story";
import { type Event, inSlot, type Participant } from "./events";

/** One role's view of an event. */
export interface Fact {
  subject: Participant | undefined;
  relation: string;
  object: Participant | undefined;
  status: Status;
  event: Event;
}

/** "Ana gave Tom a key" is ⟨Ana, give, key⟩ and ⟨Ana, give, Tom⟩. */
export function factsOf(event: Event): Fact[] {
  const orNone = (participants: Participant[]) => (participants.length > 0 ? participants : [undefined]);
  const objects = orNone(event.participants.filter(({ slot }) => slot !== "subject"));
  return orNone(inSlot(event, "subject"))
    .flatMap((subject) =>
      objects.map((object) => ({ subject, relation: event.verb, object, status: event.status, event })),
    )
    .filter(({ subject, object }) => subject ?? object);
}
