/** What people and things look like. A value of several words is any of them: hazel eyes are "brown green". */
import { childOf, childrenOf, inSlot, type Mention, type Word, wordSet } from "../../reader";
import { coloursOf } from "./colours";
import { type Description, descriptionsIn } from "./descriptions";
import { type Gleaning, isLikened, isPerson, type Trait, withArticle } from "./trait";

const PARTS = new Map([
  ...[...wordSet("eye eyed iris gaze stare")].map((word) => [word, "eyes"] as const),
  ...[...wordSet("hair haired headed curl plait braid ringlet tress fringe ponytail mane")].map(
    (word) => [word, "hair"] as const,
  ),
  ...[...wordSet("beard bearded moustache mustache whisker")].map((word) => [word, "beard"] as const),
]);
/** Marks that stay on the side where they are. */
const MARKS = wordSet("scar birthmark mole tattoo patch sling plaster cast limp burn stump wound bandage");
const SURFACES = wordSet(
  "top surface side hull lid handle frame leg paint paintwork coat fur cover wall panel blade case",
);
const MATERIALS =
  "wood metal metal.2 rock.2 fabric glass plastic building_material leather ceramic_ware paper clay bone.2 rubber";
const MADE_OF = new Map(
  Object.entries({ wooden: "wood", woollen: "wool", woolen: "wool", oaken: "oak", leaden: "lead", china: "porcelain" }),
);
const SCALES: Record<string, { poles: string[]; ofPeople: boolean }> = {
  height: { poles: ["tall high", "short small"], ofPeople: true },
  build: { poles: ["fat", "thin"], ofPeople: true },
  shape: { poles: ["round rounded", "square angular"], ofPeople: false },
};
const OF_BODIES = wordSet(
  "tall towering lanky short tiny petite diminutive stocky fat stout plump portly obese thin slender slim skinny gaunt lean",
);

/** The first half of "blue-eyed" or "left-handed". */
const beforeHyphen = (word: Word, words: Word[]) =>
  words[word.index - 1]?.text === "-" ? words[word.index - 2] : undefined;

function colourOfPart(gleaning: Gleaning, holder: Mention | undefined, part: string, word: Word): Trait[] {
  const colours = coloursOf(gleaning.lexicon, word.lower, true);
  // Red eyes have wept, and dark ones may be any colour in a bad light.
  const isPassing = part === "eyes" && /^(red|pink|white|yellow|purple|fair|dark)$/.test(word.lower);
  if (!holder || !isPerson(holder.entity) || colours.length === 0 || isPassing) return [];
  const text = part === "beard" ? `Has ${withArticle(word.lower)} beard` : `Has ${word.lower} ${part}`;
  return [{ kind: "looks", aspect: part, value: colours.join(" "), text, holder, word }];
}

function ownerOfPart(gleaning: Gleaning, part: Mention): Mention | undefined {
  if (part.form === "pronoun") return part.entity.owner && { ...part, entity: part.entity.owner };
  const people = gleaning.sentence.mentions.filter(({ entity }) => isPerson(entity));
  const isAlone = new Set(people.map(({ entity }) => entity.id)).size === 1 && !childOf(part.word, "det");
  return gleaning.possessorOf(part.word) ?? (isAlone ? people[0] : undefined);
}

/** "Blue-eyed", "left-handed" and "clean-shaven", which the parser cuts up in many ways. */
function hyphenated(gleaning: Gleaning, word: Word): Trait[] {
  const half = beforeHyphen(word, gleaning.sentence.words);
  const top = half && [word, half].find(({ head }) => head !== word && head !== half);
  if (!top || !/^(eyed|haired|headed|bearded|handed|shaven)$/.test(word.lower) || isLikened(top)) return [];
  const event = gleaning.sentence.events.find(({ clause }) => clause === top);
  const holder = event
    ? event.status === "true" && gleaning.in(event, "subject", "object")[0]
    : gleaning.described(top.head);
  if (!holder || !isPerson(holder.entity)) return [];
  if (word.lower === "shaven")
    return half.lower === "clean"
      ? [{ kind: "looks", aspect: "beard", value: "none", text: "Is clean-shaven", holder, word }]
      : [];
  if (word.lower !== "handed") return colourOfPart(gleaning, holder, PARTS.get(word.lower)!, half);
  return /^(left|right)$/.test(half.lower)
    ? [{ kind: "looks", aspect: "hand", value: half.lower, text: `Is ${half.lower}-handed`, holder, word }]
    : [];
}

function ofPerson(gleaning: Gleaning, { of, word }: Description): Trait[] {
  const { lexicon, sentence } = gleaning;
  const [holder, half] = [gleaning.described(of.word) ?? of, beforeHyphen(word, sentence.words)];
  const looks = (aspect: string, value: string, text: string): Trait[] => [
    { kind: "looks", aspect, value, text, holder, word },
  ];
  if (/^(blonde?|brunette|redhead)$/.test(word.lower)) return colourOfPart(gleaning, holder, "hair", word);
  if (word.lower === "bald") return looks("hair", "none", "Is bald");
  if (holder.entity.animal || lexicon.isIn(of.word.lemma, "n", ["animal"])) {
    const colours = coloursOf(lexicon, word.lower, true);
    if (colours.length > 0 && !half) return looks("colour", colours.join(" "), `Is ${word.lower}`);
  }
  return OF_BODIES.has(word.lower) && !half ? onScales(gleaning, holder, word, true) : [];
}

function onScales({ lexicon }: Gleaning, holder: Mention, word: Word, isBody: boolean): Trait[] {
  const isQualified = word.children.some(
    ({ relation, lower }) => relation.startsWith("obl") || /^(too|as|more|less)$/.test(lower),
  );
  const own = word.class === "ADJ" && !isQualified ? [word.lower, ...lexicon.poles(word.lower)] : [];
  return Object.entries(SCALES).flatMap(([aspect, { poles, ofPeople }]): Trait[] => {
    const value = poles.find((pole) => pole.split(" ").some((one) => own.includes(one)));
    return value && ofPeople === isBody
      ? [{ kind: "looks", aspect, value, text: `Is ${word.lower}`, holder, word }]
      : [];
  });
}

function ofThing(gleaning: Gleaning, { of, word }: Description): Trait[] {
  const { lexicon } = gleaning;
  const whole = childOf(of.word, "nmod:poss") ?? childrenOf(of.word, "nmod").find((one) => childOf(one, "det"));
  const holder = (SURFACES.has(of.word.lemma) && gleaning.mentionAt(whole)) || of;
  const looks = (aspect: string, value: string, text: string): Trait[] => [
    { kind: "looks", aspect, value, text, holder, word },
  ];
  const colours = coloursOf(lexicon, word.lower, holder.entity.animal === true);
  if (colours.length > 0 && word.text === word.lower) return looks("colour", colours.join(" "), `Is ${word.lower}`);
  if (isPerson(holder.entity)) return [];
  const material = MADE_OF.get(word.lower) ?? word.lemma;
  const isMaterial = word.class !== "VERB" && (holder === of || /^(top|surface|hull|wall|side)$/.test(of.word.lemma));
  const isMade = holder.form !== "noun" || lexicon.isIn(holder.word.lemma, "n", ["artifact"], 2);
  if (isMaterial && isMade && lexicon.isA(material, "n", MATERIALS, 3))
    return looks("material", material, `Is made of ${material}`);
  return holder === of ? onScales(gleaning, holder, word, false) : [];
}

/** The side of a scar or a lost arm, and the hand that someone writes with. */
function sides(gleaning: Gleaning, { of, word }: Description): Trait[] {
  const [holder, event] = [gleaning.possessorOf(of.word), gleaning.eventOver(of.word)];
  if (!holder || !isPerson(holder.entity) || !gleaning.lexicon.isIn(of.word.lemma, "n", ["body"], 2)) return [];
  const [side, limb] = [word.lower, of.word.lemma];
  const looks = (aspect: string, text: string): Trait[] => [{ kind: "looks", aspect, value: side, text, holder, word }];
  const mark = gleaning.sentence.words.find(({ lemma, class: wordClass }) => MARKS.has(lemma) && wordClass === "NOUN");
  if (mark) return looks(`${mark.lemma} on ${limb}`, `Has ${withArticle(mark.lemma)} on the ${side} ${limb}`);
  const isObject = event && inSlot(event, "object").some((one) => one.word === of.word);
  if (isObject && /^(lose|amputate|break)$/.test(event.verb))
    return looks(`hurt ${limb}`, `Has ${event.verb === "break" ? "broken" : "lost"} the ${side} ${limb}`);
  const writes =
    limb === "hand" && gleaning.events().some(({ verb }) => /^(write|sign|draw|scribble|sketch)\b/.test(verb));
  return writes ? looks("hand", `Writes with the ${side} hand`) : [];
}

/** "She saw his eyes first, which were a washed blue": what is said of eyes or hair before anything else is named. */
function trailing({ sentence: { mentions, words } }: Gleaning): Description[] {
  return mentions.flatMap((of) => {
    if (!PARTS.has(of.word.lemma) || isLikened(of.word)) return [];
    const end = words.findIndex(
      (one) => one.index > of.word.index && (/^(NN|PRP|IN)/.test(one.tag) || /^(not|never)$/.test(one.lemma)),
    );
    const rest = words.slice(of.word.index + 1, end < 0 ? undefined : end);
    const isOfNext = (word: Word) =>
      word.head !== undefined && word.head.index >= end && end >= 0 && word.relation === "amod";
    const isPresent = rest.some(({ lemma }) => lemma === "be") && !rest.some(({ tag }) => tag === "MD");
    return isPresent ? rest.filter((word) => !isOfNext(word)).map((word) => ({ of, word })) : [];
  });
}

export function looksIn(gleaning: Gleaning): Trait[] {
  const described = [...descriptionsIn(gleaning), ...trailing(gleaning)].flatMap((description) => {
    const { of, word } = description;
    if (/^(left|right)$/.test(word.lower)) return sides(gleaning, description);
    const part = PARTS.get(of.form === "pronoun" ? (of.entity.words.at(-1) ?? "") : of.word.lemma);
    if (part) return colourOfPart(gleaning, ownerOfPart(gleaning, of), part, word);
    if (isPerson(of.entity) || gleaning.lexicon.isIn(of.word.lemma, "n", ["animal"]))
      return ofPerson(gleaning, description);
    const isThing = ["thing", "place"].includes(of.entity.kind) || of.form === "name";
    return isThing && !isLikened(word) ? ofThing(gleaning, description) : [];
  });
  const traits = [...gleaning.sentence.words.flatMap((word) => hyphenated(gleaning, word)), ...described];
  // "Red and white" is one colouring.
  return traits.flatMap((trait) => {
    const alike = traits.filter((one) => one.aspect === trait.aspect && one.holder.word === trait.holder.word);
    const value = [...new Set(alike.flatMap((one) => one.value.split(" ")))].join(" ");
    return alike[0] === trait ? [{ ...trait, value }] : [];
  });
}
