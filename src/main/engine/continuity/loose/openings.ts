/** What one scene opens, and what it does that could close something. It is worked out once for each version of a scene. */
import { LRUCache } from "lru-cache";
import { describeDeed, uncapitalised } from "../../bible";
import type { Scene } from "../../book";
import type { Lexicon } from "../../commonsense";
import { isOfKind } from "../../kinds";
import { childOf, childrenOf, type Entity, type Event, inSlot, isSure, type Participant } from "../../reader";
import type { Sentence } from "../../reader";

/** Someone or something that an event is done to. */
export type Target = Pick<Participant, "entity" | "lemma">;

export interface Want {
  sentence: number;
  wanter: Entity;
  /** As it is told: "wants to sell the farm". */
  wording: string;
  verb: string;
  /** The same for verbs that come to one thing: "get" for "buy". */
  deed: string;
  targets: Target[];
  isVowed: boolean;
  isSpoken: boolean;
}

/** A thing that is lost, or put by. */
export interface Prop {
  sentence: number;
  entity: Entity;
  lemma: string;
  /** It is put out of sight, or made ready, on purpose. */
  isHidden: boolean;
}

export interface Openings {
  wants: Want[];
  losses: Prop[];
  plants: Prop[];
  deeds: { sentence: number; deed: string; targets: Target[] }[];
  /** The last sentence that has each noun. */
  lastUses: Map<string, number>;
}

function deedOf({ verb }: Event): string {
  const [bare = verb] = verb.split(" ");
  return isOfKind(bare, "going") ? "go" : isOfKind(bare, "getting") ? "get" : verb;
}

const isWish = ({ verb }: Event) => isOfKind(verb, "vowing", "wanting");

const targetsOf = (event: Event): Target[] =>
  inSlot(event, "object", "oblique").flatMap(({ entity, lemma }) =>
    entity && entity.kind !== "idea" ? { entity, lemma } : [],
  );

function wantIn(sentence: Sentence, event: Event): Want[] {
  const { verb, content, clause } = event;
  if (!isWish(event) || clause.relation.startsWith("acl")) return [];
  const subject = sentence.mentions.find(({ word }) => word === inSlot(event, "subject")[0]?.word);
  const objects = inSlot(event, "object");
  const isToDo = content?.clause.relation === "xcomp" && objects.length === 0;
  const isToHave = !content && deedOf(event) === "get" && objects.some(({ word }) => word.class !== "PRON");
  if (!subject || !isSure(subject) || !(isToDo || isToHave)) return [];
  const deed = content ?? event;
  const targets = targetsOf(deed).filter(({ entity }) => entity?.id !== subject.entity.id);
  const isDenied = childrenOf(deed.clause, "advmod").some(({ lemma }) => /^(not|never)$/.test(lemma));
  if (targets.length === 0 || isDenied || isOfKind(deed.verb, "fleeting")) return [];
  const wording = uncapitalised(describeDeed(event, sentence));
  const how = { isVowed: isOfKind(verb, "vowing"), isSpoken: event.claimedBy !== null };
  return [
    { sentence: sentence.index, wanter: subject.entity, wording, verb: deed.verb, deed: deedOf(deed), targets, ...how },
  ];
}

function read(sentences: Sentence[], lexicon: Lexicon): Openings {
  const found: Openings = { wants: [], losses: [], plants: [], deeds: [], lastUses: new Map() };
  for (const sentence of sentences) {
    for (const { word } of sentence.mentions) found.lastUses.set(word.lemma, sentence.index);
    for (const event of sentence.events.filter(({ status }) => status === "true")) {
      const { verb, clause, claimedBy } = event;
      // One can lose one's footing, heart or way, and nobody looks for them.
      const props = (slot: "subject" | "object", isMeant: (determiner: string) => boolean) =>
        inSlot(event, slot).flatMap(({ entity, word, lemma }): Prop[] => {
          const isThing = entity?.kind === "thing" && lexicon.isIn(lemma, "n", ["artifact", "writing"]);
          const isProp = isThing && isMeant(childOf(word, "det")?.lower ?? "");
          return isProp
            ? [
                {
                  sentence: sentence.index,
                  entity,
                  lemma,
                  isHidden: isOfKind(verb, "hiding") || verb.endsWith(" away"),
                },
              ]
            : [];
        });
      const isGone = isOfKind(clause.lower, "vanishing") || isOfKind(verb, "vanishing");
      if (isGone || isOfKind(verb, "losing"))
        found.losses.push(...props(isOfKind(verb, "losing") ? "object" : "subject", (one) => one !== "no"));
      if (isOfKind(verb.replace(/ away$/, ""), "hiding", "keeping") && !claimedBy)
        found.plants.push(...props("object", (one) => /^an?$/.test(one)));
      found.wants.push(...wantIn(sentence, event));
      if (!isWish(event))
        found.deeds.push({ sentence: sentence.index, deed: deedOf(event), targets: targetsOf(event) });
    }
  }
  found.deeds = found.deeds.filter(({ targets }) => targets.length > 0);
  return found;
}

/** More than the scenes of the largest book. */
const known = new LRUCache<string, Openings>({ max: 10_000 });

export function openingsOf(scene: Scene, lexicon: Lexicon): Openings {
  const found = known.get(scene.hash) ?? read(scene.sentences, lexicon);
  known.set(scene.hash, found);
  return found;
}
