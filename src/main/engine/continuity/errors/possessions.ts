/** A thing used after it was lost, given away or destroyed. */
import { groupBy, grouped } from "../../../../shared/lists";
import { capitalised } from "../../bible";
import { type BookSentence, numberOf } from "../../book";
import { childOf, childrenOf, type Event, markerOf, type Mention, type Sentence, type Word } from "../../reader";
import { clauseOver, comesToToday, isDated, isFramed } from "../frames";
import { lemmasOf, type Narrative } from "../narrative";
import { nameIn, type Suspect, type Told } from "../suspect";

/** Signs that a thing has come back or been replaced: verbs that must be used of it, and words that tell it alone. */
const REGAINING =
  /^(find|recover|retrieve|redeem|reclaim|return|restore|rescue|salvage|fish|dig|mend|repair|glue|rebuild|replace|borrow|lend|steal|buy|win|inherit|bring|produce|hold out|unwrap)\b/;
const REGAINED =
  /\b(dredge|dive|diver|replacement|spare|duplicate|copy|replica|fake|twin|pawnshop|pawnbroker|with the ticket|pawn ticket|^another|turn up|wash up|hand in|lost property|reward|finder|insurance|ransom)\b/;
const ANOTHER = /^(other|second|third|new|next|spare|another|different|own)$/;
/** These can be done with a thing that is not there. */
const FROM_AFAR =
  /^(be|think|remember|recall|miss|want|need|wish|regret|mourn|imagine|picture|dream|forget|mention|describe|ask|tell|say|speak|talk|look|search|hunt|seek|feel|reach|grope|fumble|pat|see|watch|hear|notice|know|love|like|hate|lose|give|sell|pawn|leave|burn|destroy|report|pay|earn|cost|buy|pass|follow|wonder|explain|sketch|paint)\b/;

const PARTS = /^(back|front|top|side|handle|lid|blade|hilt|page|pocket|seat|wheel|key|string|strap|collar)$/;

const nounOf = ({ entity }: Mention) => entity.key.replace(/^.*[ :]/, "");

function tellsOfReturn(sentence: Sentence, thing: Mention): boolean {
  const isOfIt = (word: Word) =>
    word.lemma === nounOf(thing) ||
    /^(it|them|one|another|something|parcel|package|packet|piece|pair)s?$/.test(word.lower);
  const returns = sentence.events.some(({ status, verb, clause, participants }) => {
    const isBack = clause.children.some(({ lower }) => lower === "back");
    const words = [
      ...participants.map(({ word }) => word),
      ...childrenOf(clause, "ccomp").flatMap(({ children }) => children),
    ];
    return (
      status === "true" &&
      (isBack || REGAINING.test(verb)) &&
      words.some((word) => [word, ...word.children].some(isOfIt))
    );
  });
  return returns || (REGAINED.test(lemmasOf(sentence)) && !/\b(no|never|nothing)\b/i.test(sentence.text));
}

/** The event by which a thing is handled or worn, rather than thought of. */
function useOf(line: BookSentence, thing: Mention): Event | undefined {
  const part = line.sentence.mentions.find(({ word }) => word === thing.word.head && markerOf(thing.word) === "of");
  if (part && PARTS.test(part.word.lemma)) return useOf(line, part);
  const event =
    line.sentence.events.find(({ participants }) => participants.some(({ word }) => word === thing.word)) ??
    line.sentence.events.find(({ clause }) => clause === clauseOver(thing.word, line));
  if (!event || event.status !== "true" || event.claimedBy || isDated(line, event.clause)) return undefined;
  const marker = markerOf(thing.word);
  const isLookedAt = /^(look|glance)$/.test(event.verb) && marker === "at" && childOf(thing.word, "nmod:poss");
  const isHandled =
    /^(|with|on|in|into|at|from|through|to|by|onto)$/.test(marker) && thing.word.relation !== "nmod:poss";
  const isOnThem =
    thing.word.relation === "nsubj" &&
    event.participants.some(({ word, slot }) => slot !== "subject" && childOf(word, "nmod:poss"));
  return isLookedAt || isOnThem || (isHandled && thing.word.relation !== "nsubj" && !FROM_AFAR.test(event.verb))
    ? event
    : undefined;
}

function usedAfter(
  narrative: Narrative,
  loss: Told,
  later: { line: BookSentence; thing: Mention }[],
): Suspect | undefined {
  const [{ book }, gone] = [narrative, loss.trait.other!];
  const isLoser = (line: BookSentence, { entity }: Pick<Mention, "entity">) =>
    loss.holder
      ? book.who(line.scene, entity) === loss.holder
      : line.scene === loss.scene && entity.id === loss.trait.holder.entity.id;
  const narrowing = (thing: Mention) => childrenOf(thing.word, "amod", "compound").map(({ lower }) => lower);
  const passed: BookSentence[] = [];

  for (const { line, thing } of later) {
    const determiner = childOf(thing.word, "det", "nmod:poss");
    const isAnother =
      thing.form === "noun" &&
      (narrowing(thing).some((word) => ANOTHER.test(word)) ||
        !determiner ||
        /^(an?|another|some)$/.test(determiner.lower));
    const isNear = narrative.isNear(loss, line);
    const [ours, theirs] = [narrowing(gone), narrowing(thing)];
    const isUnlike = ours.length > 0 && theirs.length > 0 && !theirs.some((word) => ours.includes(word));
    // Across a book, only a thing that is described alike both times is known to be the same.
    if (
      isUnlike ||
      (!isNear && !thing.entity.named && !theirs.some((word) => ours.includes(word)) && later.length > FEW)
    )
      continue;
    const use = useOf(line, thing);
    const isNewMade = childrenOf(thing.word, "acl:relcl").some(({ lemma }) =>
      /^(write|make|buy|receive|borrow)$/.test(lemma),
    );
    if (isNewMade || comesToToday(loss, line) || (isAnother && (use || !isNear))) return undefined;
    passed.push(line);
    if (
      !use ||
      isAnother ||
      thing.form === "pronoun" ||
      (line.sentence.index === loss.sentence.index + 1 && line.scene === loss.scene)
    )
      continue;

    const users = [...use.participants.filter(({ slot }) => slot === "subject"), { entity: thing.entity.owner }];
    const isHolder = loss.trait.holder === gone || users.some(({ entity }) => entity && isLoser(line, { entity }));
    const isElses =
      determiner?.relation === "nmod:poss" &&
      thing.entity.owner &&
      !isLoser(line, { entity: thing.entity.owner }) &&
      thing.entity.owner.key !== gone.entity.owner?.key;
    if (isElses || (!isHolder && loss.trait.value === "given") || isFramed(narrative, line, false)) continue;
    if (!isHolder && loss.trait.value === "lost") return undefined;
    const lines = isNear ? [...narrative.within(loss, line), line] : passed;
    if (lines.some(({ sentence }) => tellsOfReturn(sentence, gone))) return undefined;

    const name = gone.entity.named ? gone.entity.name : `the ${gone.entity.name}`;
    const fate =
      loss.trait.value === "destroyed"
        ? `${capitalised(name)} is destroyed`
        : loss.trait.holder === gone
          ? `${capitalised(name)} is lost`
          : `${capitalised(nameIn(loss))} ${loss.trait.value === "lost" ? "loses" : "parts with"} ${name}`;
    return {
      kind: "possession",
      key: `${loss.trait.value}|${nounOf(gone)}`,
      about: loss.holder,
      message: `${fate}, but later it is in use again.`,
      earlier: loss,
      later: { ...line, word: thing.word },
    };
  }
  return undefined;
}

/** A book that mentions a noun no more often than this has only one such thing. */
const FEW = 2;

export function usedWhenGone(narrative: Narrative): Suspect[] {
  const changes = narrative.told.filter(
    ({ trait, scene }) => trait.aspect === "holds" && trait.value !== "owns" && !scene.mode,
  );
  const isDefinite = ({ entity, word }: Mention) => !entity.plural || entity.owner || childOf(word, "nmod:poss", "det");
  const losses = changes.filter(({ trait }) => trait.value !== "has" && isDefinite(trait.other!));
  const nouns = new Set(losses.map(({ trait }) => nounOf(trait.other!)));
  const all = narrative.lines.flatMap((line) =>
    line.sentence.mentions.filter((thing) => nouns.has(nounOf(thing))).map((thing) => ({ line, thing })),
  );
  const mentions = groupBy(all, ({ thing }) => nounOf(thing));

  return grouped(losses, ({ trait }) => nounOf(trait.other!)).flatMap((group) =>
    group.flatMap((loss, index) => {
      // Until the next loss of such a thing that is told well after this one.
      const end = group.slice(index + 1).find((next) => numberOf(next) > numberOf(loss) + 2);
      const isIndefinite = /^(an?|some)$/.test(childOf(loss.trait.other!.word, "det")?.lower ?? "");
      const later = (mentions.get(nounOf(loss.trait.other!)) ?? []).filter(
        ({ line }) => numberOf(line) > numberOf(loss) && (!end || numberOf(line) <= numberOf(end)),
      );
      return (isIndefinite && loss.trait.value === "given") || isFramed(narrative, loss, false)
        ? []
        : (usedAfter(narrative, loss, later) ?? []);
    }),
  );
}
