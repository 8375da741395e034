/** Graph expansion (StoRM, section 3.2): things through the mirror, and events through COMET-style inference. */
import { type Event, lemmaOf, wordSet } from "../reader";
import { type Comet, headOf } from "./comet";
import { expand } from "./inference";
import type { Mirror } from "./mirror";

/** The sources of inference that are in use. */
export interface Sources {
  mirror?: Mirror;
  comet?: Comet;
}

export type Concepts = ReadonlySet<string>;

const EMPTY = wordSet(`john tom john's tom's a an the to of in on at for with from by up out off about and be is are get
  gets have has do go goes it them they him his her their something someone some more new good what how`);

const conceptsIn = (tail: string) =>
  tail
    .toLowerCase()
    .split(" ")
    .filter((word) => !EMPTY.has(word))
    .map((word) => lemmaOf(word, word.endsWith("s") ? "NNS" : "VBD"));

/** Things and deeds, with what commonsense adds to them. */
export async function expanded({ mirror, comet }: Sources, things: string[], events: Event[]): Promise<Concepts> {
  const neighbours = mirror ? await Promise.all(things.map((thing) => expand(mirror, thing))) : [];
  const concepts = [...things, ...events.map(({ verb }) => verb), ...neighbours.flat().map(({ concept }) => concept)];
  for (const event of events) {
    const tails = (await comet?.infer(headOf(event), ["need", "effect", "want"])) ?? [];
    concepts.push(...tails.flat().flatMap(conceptsIn));
  }
  return new Set(concepts);
}
