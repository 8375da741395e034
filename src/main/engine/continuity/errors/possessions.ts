/** A thing in use after it was lost, given away or destroyed. */
import { groupBy, grouped } from "../../../../shared/lists";
import { capitalised } from "../../bible";
import { type BookSentence, numberOf } from "../../book";
import { isOfKind } from "../../kinds";
import { childOf, childrenOf, clauseOver, type Mention } from "../../reader";
import { isBygone } from "../clauses";
import type { Narrative } from "../narrative";
import { nameIn, type Suspect, type Told } from "../suspect";

interface Use extends BookSentence {
  thing: Mention;
}

/** So many uses after each loss are put to the judge. */
const ASKED = 3;
/** A book that mentions a noun no more often than this has only one such thing. */
const FEW = 2;

const nounOf = ({ entity }: Mention) => entity.key.replace(/^.*[ :]/, "");
const narrowing = ({ word }: Mention) => childrenOf(word, "amod", "compound").map(({ lower }) => lower);

/** Whether the narrator has the thing itself there and then, rather than "a" thing of its kind. */
function isThere({ sentence, thing }: Use): boolean {
  const event = sentence.events.find(({ clause }) => clause === clauseOver(sentence, thing.word));
  const determiner = childOf(thing.word, "det", "nmod:poss");
  const isDefinite = thing.form === "name" || (determiner && !/^(an?|another|some|no)$/.test(determiner.lower));
  return (
    Boolean(isDefinite) && event?.status === "true" && !event.claimedBy && !thing.quotation && !isBygone(event.clause)
  );
}

/** Whether someone comes by the thing again, which ends its loss. */
const isRegained = ({ sentence, thing: { word } }: Use) =>
  /^(obj|nsubj:pass)$/.test(word.relation) &&
  sentence.events.some(
    ({ clause, status }) => clause === word.head && status === "true" && isOfKind(clause.lemma, "regaining"),
  );

/** Across a book, only a thing that is described alike both times is known to be the same. */
function isSame(narrative: Narrative, loss: Told, use: Use, mentions: number): boolean {
  const [ours, theirs] = [narrowing(loss.trait.other!), narrowing(use.thing)];
  if (theirs.some((word) => ours.includes(word)) || use.thing.entity.named) return true;
  return (ours.length === 0 || theirs.length === 0) && (narrative.isNear(loss, use) || mentions <= FEW);
}

function suspectOf(loss: Told, use: Use): Suspect {
  const { value, holder, other } = loss.trait;
  const name = other!.entity.named ? other!.entity.name : `the ${other!.entity.name}`;
  const fate =
    value === "destroyed" || holder === other
      ? `${name} is ${value === "destroyed" ? value : "lost"}`
      : `${nameIn(loss)} ${value === "lost" ? "loses" : "parts with"} ${name}`;
  return {
    kind: "possession",
    key: `${value}|${nounOf(other!)}`,
    about: loss.holder,
    message: `${capitalised(fate)}, but later it is in use again.`,
    gist: { shown: `${capitalised(name)} was gone.`, held: `${capitalised(name)} was gone for good.` },
    earlier: loss,
    later: { ...use, word: use.thing.word },
    ground: "facts",
  };
}

export function usedWhenGone(narrative: Narrative): Suspect[] {
  const isDefinite = ({ entity, word }: Mention) => !entity.plural || entity.owner || childOf(word, "nmod:poss", "det");
  const losses = narrative.told.filter(
    ({ trait, scene }) =>
      trait.aspect === "holds" && !/^(owns|has)$/.test(trait.value) && !scene.mode && isDefinite(trait.other!),
  );
  const nouns = new Set(losses.map(({ trait }) => nounOf(trait.other!)));
  const all = (nouns.size > 0 ? narrative.book.scenes : []).flatMap((scene) =>
    scene.sentences.flatMap((sentence) =>
      sentence.mentions.filter((thing) => nouns.has(nounOf(thing))).map((thing) => ({ scene, sentence, thing })),
    ),
  );
  const uses = groupBy(all, ({ thing }) => nounOf(thing));

  return grouped(losses, ({ trait }) => nounOf(trait.other!)).flatMap((group) =>
    group.flatMap((loss, index) => {
      // Until the next loss of such a thing that is told well after this one.
      const end = group.slice(index + 1).find((next) => numberOf(next) > numberOf(loss) + 2);
      const later = (uses.get(nounOf(loss.trait.other!)) ?? []).filter(
        (use) => numberOf(use) > numberOf(loss) && (!end || numberOf(use) <= numberOf(end)),
      );
      const regained = loss.trait.value === "destroyed" ? -1 : later.findIndex(isRegained);
      return later
        .slice(0, regained < 0 ? undefined : regained)
        .filter((use) => use.scene !== loss.scene || numberOf(use) > numberOf(loss) + 1)
        .filter((use) => isThere(use) && isSame(narrative, loss, use, later.length))
        .slice(0, ASKED)
        .map((use) => suspectOf(loss, use));
    }),
  );
}
