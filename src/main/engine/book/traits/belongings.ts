/** Who has what. The aspect is "holds", and the value "has", "lost", "given" or "destroyed". */
import { childOf, childrenOf, type Event, inSlot, markerOf, type Mention, type Word, wordSet } from "../../reader";
import { type Gleaning, isPerson, type Trait } from "./trait";

const GETTING =
  /^(buy|own|inherit|steal|pocket|win|receive|find|recover|retrieve|redeem|(buy|get|take|win) back|pick up|fish out|keep|borrow)$/;
const GIVING = /^(give|sell|pawn|donate|surrender|trade|swap|post|mail|(give|sell|hand) (away|over|in|off|up))$/;
const HANDING = /^(send|return|present|bequeath)$/;
const TAKING = /^(steal|confiscate|seize|snatch|take away|take|impound|repossess)$/;
const LOSING = /^(lose|mislay|misplace|abandon|forget|discard|leave behind|(throw|toss) (away|out|overboard))$/;
const RUINING =
  /^(destroy|burn|burn up|burn down|smash|shatter|shred|melt|melt down|(tear|rip|chop|blow|break) up|wreck|demolish|sink|eat|swallow|scrap|incinerate)$/;
const PERISHING = /^(burn|burn down|burn up|shatter|smash|sink|melt|vanish|disappear|snap|explode)$/;
const SENDING =
  /^(throw|toss|fling|hurl|drop|cast|pitch|feed|put|push|thrust|shove|kick|knock|slip|fall|slide|tumble|roll|go|let|flush|blow|sweep|carry)\b/;
const DEPTHS =
  /^(water|wave|surf|current|well|drain|sewer|grating|grate|toilet|ravine|gorge|chasm|crevasse|abyss|cliff|harbour|harbor|canal|quarry|shaft|rail|side|edge|bog|marsh)$/;
const FIRES = /^(fire|flame|stove|furnace|bonfire|fireplace|hearth|coal|ember|incinerator|shredder|blaze)$/;

const NOT_OWNED = wordSet(
  "way place seat room thing step ground line track road path meal breakfast lunch dinner supper tea",
);
const PARTS = wordSet("top side end edge part bottom corner middle surface");
/** WordNet has a "resolution" and a "judgement" among its documents. */
const ABSTRACT = /(ion|ment|ity|[ae]nce|ness|ure)$/;

/** Something that can be held or owned: no hope, no hand and no head. */
function isBelonging({ lexicon }: Gleaning, { entity, form, word }: Mention): boolean {
  const noun = entity.words.at(-1) ?? "";
  if (entity.named || entity.animal) return entity.animal === true || entity.kind === "thing";
  if (entity.members || lexicon.isIn(noun, "n", ["body"]) || NOT_OWNED.has(noun)) return false;
  if (form === "noun" && PARTS.has(noun) && childrenOf(word, "nmod").some((one) => markerOf(one) === "of"))
    return false;
  if (entity.kind === "thing" && lexicon.isIn(noun, "n", ["artifact"], 8)) return true;
  if (entity.kind !== "thing" && form === "pronoun") return false;
  const isPaper = lexicon.isA(noun, "n", "document writing.2 text.1 coin ticket currency jewel.1");
  return (
    lexicon.isIn(noun, "n", ["artifact", "food"]) || (isPaper && (entity.kind === "thing" || !ABSTRACT.test(noun)))
  );
}

/** What becomes of something that is sent this way: into a fire, or into deep water. */
function fateOfSending({ lexicon }: Gleaning, { verb, clause }: Event, thing: Mention): string | undefined {
  if (!SENDING.test(verb)) return undefined;
  const ways = [clause, thing.word, ...childrenOf(clause, "advmod", "xcomp")].flatMap((word) =>
    childrenOf(word, "obl", "nmod", "advmod"),
  );
  const wayOf = (word: Word) =>
    markerOf(word) || (childOf(word, "det") && childOf(clause, "compound:prt")?.lower) || "";
  const ends = [...ways, ...childrenOf(clause, "obj").filter((one) => one !== thing.word)]
    .filter((one) => /\b(into|in|down|over|off|to|onto|through)$/.test(wayOf(one)))
    .flatMap((one) => [
      one,
      ...(/^(part|middle|depth|heart|bottom|back)$/.test(one.lemma) ? childrenOf(one, "nmod") : []),
    ]);
  if (ends.some((end) => FIRES.test(end.lemma) && markerOf(end) !== "over")) return "destroyed";
  // What is carried to a river is still on its bank.
  const isDeep = ends
    .filter((end) => markerOf(end) !== "to" || /^(blow|sweep)\b/.test(verb))
    .some(({ lemma }) => DEPTHS.test(lemma) || lexicon.isA(lemma, "n", "body_of_water"));
  return isDeep || ways.some(({ lower }) => lower === "overboard") ? "lost" : undefined;
}

function changesIn(gleaning: Gleaning, event: Event): Trait[] {
  const { verb, clause } = event;
  const [subjects, objects] = [gleaning.in(event, "subject"), gleaning.in(event, "object")];
  const isGone = verb === "be" && /^(gone|missing|lost|stolen)$/.test(clause.lower);
  const things = (objects.length > 0 ? objects : subjects).filter((one) => isBelonging(gleaning, one));
  const doer = subjects.find(({ entity }) => isPerson(entity));
  const toWhom = inSlot(event, "recipient", "oblique").find(
    ({ slot, preposition, entity }) =>
      (slot === "recipient" || /^(to|with)$/.test(preposition)) && (isPerson(entity) || entity?.kind === "group"),
  );
  const receiver = gleaning.mentionAt(toWhom?.word);

  return things.flatMap((other) => {
    const owner = gleaning.mentionAt(childOf(other.word, "nmod:poss"));
    const holds = (holder: Mention | undefined, value: string, text: string): Trait[] =>
      holder ? [{ kind: "possession", aspect: "holds", value, text, holder, other, word: clause }] : [];
    const isInPieces =
      /^(tear|rip|break|cut|burst|fly|crumble)$/.test(verb) &&
      childrenOf(clause, "obl").some(({ lemma }) => /^(piece|shred|bit|strip|half|two|confetti|fragment)$/.test(lemma));
    const isRuined = isInPieces || (objects.length > 0 ? RUINING : PERISHING).test(verb);
    const fate = isRuined
      ? /^(sink|vanish|disappear)$/.test(verb)
        ? "lost"
        : "destroyed"
      : fateOfSending(gleaning, event, other);
    if (fate || isGone)
      return holds(owner ?? doer ?? other, fate ?? "lost", fate === "destroyed" ? "No longer has {}" : "Has lost {}");
    if (objects.length === 0) return [];
    const isLeft =
      verb === "leave" &&
      !receiver &&
      childrenOf(clause, "obl", "advmod").some(({ lemma }) => /^(home|behind|train|bus|tram|taxi)$/.test(lemma));
    if (LOSING.test(verb) || isLeft) return holds(doer ?? owner ?? other, "lost", "Has lost {}");
    if (GIVING.test(verb) || (HANDING.test(verb) && receiver))
      return [...holds(doer ?? owner, "given", "Has parted with {}"), ...holds(receiver, "has", "Has {}")];
    if (/^(hand|pass|lend)$/.test(verb)) return holds(receiver, "has", "Has {}");
    const isTaken =
      TAKING.test(verb) &&
      owner &&
      owner.entity.id !== doer?.entity.id &&
      (verb !== "take" || childOf(clause, "advmod")?.lower === "away");
    return [
      ...(isTaken ? holds(owner, "given", "Has lost {}") : []),
      ...(GETTING.test(verb) || isTaken ? holds(doer, "has", "Has {}") : []),
    ];
  });
}

/** "Made off with her purse", "robbed him of his watch". */
function theftsIn(gleaning: Gleaning, event: Event): Trait[] {
  const { clause } = event;
  const isFlight = childrenOf(clause, "advmod", "compound:prt").some(({ lower }) => /^(away|off)$/.test(lower));
  const marker = /^(rob|relieve|strip|cheat)$/.test(event.verb) ? "of" : isFlight ? "with" : undefined;
  const thief = gleaning.in(event, "subject")[0];
  return childrenOf(clause, "obl").flatMap((word): Trait[] => {
    const [other, holder] = [gleaning.mentionAt(word), gleaning.mentionAt(childOf(word, "nmod:poss"))];
    if (markerOf(word) !== marker || !other || !holder || holder.entity.id === thief?.entity.id) return [];
    return isBelonging(gleaning, other)
      ? [{ kind: "possession", aspect: "holds", value: "lost", text: "Has lost {}", holder, other, word: clause }]
      : [];
  });
}

export function belongingsIn(gleaning: Gleaning): Trait[] {
  const changes = gleaning.events().flatMap((event) => [...changesIn(gleaning, event), ...theftsIn(gleaning, event)]);
  const owned = gleaning.sentence.mentions.flatMap((other): Trait[] => {
    const holder = other.form === "noun" ? gleaning.possessorOf(other.word) : undefined;
    const isNew =
      holder &&
      isPerson(holder.entity) &&
      isBelonging(gleaning, other) &&
      !changes.some((one) => one.other?.entity.id === other.entity.id);
    return isNew && gleaning.eventOver(other.word)?.status === "true"
      ? [{ kind: "possession", aspect: "holds", value: "owns", text: "Has {}", holder, other, word: other.word }]
      : [];
  });
  return [...changes, ...owned];
}
