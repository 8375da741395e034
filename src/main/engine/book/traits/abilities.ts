/** What people cannot do, and their doing it. The aspect is "can" and the skill, and the value "no" or "yes". */
import { childOf, childrenOf, type Event, inSlot, markerOf } from "../../reader";
import type { Role } from "./roles";
import { type Gleaning, isPerson, type Trait } from "./trait";

/** Skills that "could not" denies for good. Of any other verb it tells only of one occasion. */
const SKILLS = /^(swim|read|write|drive|ride|cook|skate|ski|whistle|sew|knit|row|type|dance)$/;
/** For each lack, the skill and the verbs that show it. */
const LACKS = new Map(
  Object.entries({
    blind: "see",
    deaf: "hear",
    mute: "speak",
    illiterate: "read",
    paralysed: "walk",
    paralyzed: "walk",
  }),
);
const SHOWN_BY: Record<string, RegExp> = {
  see: /^(watch|glimpse|glance|peer|spot|squint|gaze)$/,
  hear: /^(hear|overhear|listen)$/,
  speak: /^(shout|whisper|call out|yell|sing)$/,
  walk: /^(walk|run|stride|climb|stroll)\b/,
};

/** "Swim", "speak French", "play the piano". */
function skillOf({ lexicon }: Gleaning, event: Event): string | undefined {
  const names = childrenOf(event.clause, "obj", "obl", "xcomp").flatMap((word) => [word, ...childrenOf(word, "nmod")]);
  const tongue = names.find(({ text, lower }) => text !== lower && lexicon.isA(lower, "n", "natural_language", 2));
  const speaks = /^(speak|know|have|understand|learn)$/.test(event.verb) || lexicon.isIn(event.verb, "v", ["speaking"]);
  if (tongue && speaks) return `speak ${tongue.text}`;
  const instrument = event.verb === "play" && names.find(({ lemma }) => lexicon.isA(lemma, "n", "musical_instrument"));
  if (instrument) return `play the ${instrument.lemma}`;
  // One reads a face, drives a nail and rides in a bus without the skill.
  const [object, skill] = [childOf(event.clause, "obj"), event.clause.lemma];
  const isOther = object?.class === "NOUN" && lexicon.isIn(object.lemma, "n", ["body", "person"]);
  const isCarried =
    /^(drive|ride)$/.test(skill) &&
    (object
      ? !lexicon.isA(object.lemma, "n", "vehicle equine", 2) && object.class === "NOUN"
      : names.some((one) => /^(in|with)$/.test(markerOf(one))));
  return SKILLS.test(skill) && !isOther && !isCarried ? skill : undefined;
}

function deniedBy(gleaning: Gleaning, event: Event): string[] {
  const { verb, clause } = event;
  const learnt = /^(learn|know|teach|master)$/.test(verb) || clause.lemma === "able";
  const content =
    event.content ??
    gleaning.sentence.events.find((one) => one.clause.head === clause && childOf(one.clause, "mark")?.lower === "to");
  if (learnt && content && !childOf(content.clause, "nsubj")) {
    const all = [
      content,
      ...gleaning.sentence.events.filter((one) => one.clause.relation === "conj" && one.clause.head === content.clause),
    ];
    return all.flatMap((one) => skillOf(gleaning, one) ?? []);
  }
  const skill = skillOf(gleaning, event);
  const first = clause.relation === "conj" ? clause.head! : clause;
  const isCan = childrenOf(first, "aux").some(({ lemma }) => /^(can|could)$/.test(lemma));
  const isPlain = inSlot(event, "object", "oblique").every(({ lemma }) =>
    /^(stroke|word|note|letter|car|horse|bicycle|life)$/.test(lemma),
  );
  const isOccasion = childrenOf(clause, "advmod", "advcl").some(
    ({ lemma }) => !/^(not|never|neither|nor|even|still|all)$/.test(lemma),
  );
  return skill && (skill.includes(" ") || (isCan && isPlain)) && !isOccasion ? [skill] : [];
}

export function abilitiesIn(gleaning: Gleaning, roles: Role[]): Trait[] {
  const trait = (skill: string, value: "yes" | "no", more: Pick<Trait, "holder" | "word">): Trait[] =>
    isPerson(more.holder.entity)
      ? [
          {
            kind: "ability",
            aspect: `can ${skill}`,
            value,
            text: `${value === "no" ? "Cannot" : "Can"} ${skill}`,
            ...more,
          },
        ]
      : [];
  const each = (event: Event, skills: string[], value: "yes" | "no") =>
    gleaning
      .in(event, event.verb === "teach" ? "object" : "subject")
      .flatMap((holder) => skills.flatMap((skill) => trait(skill, value, { holder, word: event.clause })));

  const lacks = roles.flatMap(({ holder, noun, isStated }) => {
    const lack = [...(isStated ? [noun] : []), ...childrenOf(noun, "amod")].find(({ lower }) => LACKS.has(lower));
    // "Blind to his faults" and "deaf with fury" are figures of speech.
    const isFigure =
      lack && childrenOf(lack, "obl").some((one) => /^(to|with|in|by)$/.test(childOf(one, "case")?.lower ?? ""));
    return lack && !isFigure ? trait(LACKS.get(lack.lower)!, "no", { holder, word: lack }) : [];
  });
  const lamed = gleaning
    .events()
    .filter(
      ({ clause }) =>
        /^paraly[sz]ed$/.test(clause.lower) &&
        childrenOf(clause, "obl").some(({ lemma }) => /^(waist|neck|life)$/.test(lemma)),
    )
    .flatMap((event) =>
      gleaning.in(event, "object").flatMap((holder) => trait("walk", "no", { holder, word: event.clause })),
    );
  const shown = gleaning.events().flatMap((event) => {
    const skills = [
      skillOf(gleaning, event) ?? [],
      Object.keys(SHOWN_BY).filter((skill) => SHOWN_BY[skill]!.test(event.verb)),
    ].flat();
    const sees =
      event.verb === "see" &&
      gleaning.in(event, "object").some(({ word }) => childOf(word, "det")?.lower === "a" && word.kind !== "other");
    return each(event, sees ? [...skills, "see"] : skills, "yes");
  });
  return [
    ...lacks,
    ...lamed,
    ...gleaning.events("negated").flatMap((event) => each(event, deniedBy(gleaning, event), "no")),
    ...shown,
  ];
}
