/** A small writer's resolutions. It cannot plan, so it goes on from the page with a steered sentence for each loose end. */
import type { Mood } from "../../../../shared/endings";
import { at } from "../../../../shared/lists";
import { type Focus, type Setting, step, type Storyline } from "../../writer";
import { dealer, GESTURES } from "../aims";
import type { Order, Resolver } from "./resolving";

export interface Stepping {
  setting: Setting;
  start: Storyline;
  hero: string;
  /** Someone or something else, for the hero to turn to at the end. */
  topic: string;
  mood: Mood | undefined;
}

/** Each way's feeling, unless the writer has asked for one. */
const FEELINGS: Mood[] = ["hopeful", "sad", "uneasy"];
const CANDIDATES = 2;

export function stepper({ setting, start, hero, topic, mood }: Stepping): Resolver {
  function focusesFor({ way, matters }: Order): Focus[] {
    const gesture = dealer(GESTURES[mood ?? at(FEELINGS, way % FEELINGS.length)], setting.random);
    const toward = (name: string): Focus => ({ steer: { kind: "now", fact: `${hero} ${gesture()} ${name}` } });
    const settling = matters
      .filter(({ gist }) => gist !== hero && gist !== topic)
      .map(({ fact, goal, gist }): Focus => (fact ? { steer: { kind: "now", fact }, goal } : toward(gist)));
    return [...settling, toward(topic)];
  }

  return async (orders) => {
    const written = [];
    for (const order of orders) {
      let line = start;
      for (const focus of focusesFor(order)) {
        const lines = await step(
          setting,
          Array.from({ length: CANDIDATES }, () => ({ line, focus })),
          CANDIDATES,
        );
        const isNew = ({ world }: Storyline) => line.written.every(({ text }) => text !== world.last!.text);
        line = lines.find(isNew) ?? line;
      }
      if (line !== start) written.push({ order, line });
    }
    return written;
  };
}
