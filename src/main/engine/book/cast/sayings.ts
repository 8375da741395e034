/** What a sentence says outright of who is who. */
import {
  childOf,
  childrenOf,
  inSlot,
  isIndefinite,
  isSure,
  markerOf,
  type Mention,
  type Sentence,
  type Word,
} from "../../reader";

const NAMING = /^(call|nickname|know|dub|christen|name)$/;

const isPersonsName = ({ form, entity }: Mention) => form === "name" && entity.kind === "character";

/** The one who is given a name by a verb such as "call": its object, or the noun that its clause hangs on. */
function namedWith(verb: Word, name: Word): Word | undefined {
  const others = childrenOf(verb, "obj", "iobj", "nsubj:pass").filter((one) => one !== name);
  const isOnNoun = verb.relation.startsWith("acl") || verb.relation === "advcl";
  const isRelative = (one: Word) => /^(WP|WDT)$/.test(one.tag);
  const isBarePassive = verb.tag === "VBN" && !childOf(verb, "nsubj");
  if (others.some(isRelative) || (others.length === 0 && isBarePassive)) return isOnNoun ? verb.head : undefined;
  return others[0];
}

/** "Elizabeth, whom everyone called Lizzie", "they called him Red" and "Ulf, known as the Bear". */
export function nicknamesIn({ mentions, events }: Sentence): { nickname: Mention; bearer: Mention }[] {
  return mentions.flatMap((nickname) => {
    const { word } = nickname;
    const verb = word.head;
    if (nickname.form !== "name" || !verb || !NAMING.test(verb.lemma) || word.index < verb.index) return [];
    if (markerOf(word) !== (verb.lemma === "know" ? "as" : "") || !/^(xcomp|obj|obl)$/.test(word.relation)) return [];
    const bearer = mentions.find((one) => one.word === namedWith(verb, word));
    // A clause on a name takes what it says for granted, though the reader has one on "the hope that…" as unreal.
    const isGranted =
      verb.relation.startsWith("acl") &&
      verb.children.every(({ tag, lemma }) => tag !== "MD" && !/^(not|never|nobody)$/.test(lemma));
    const isSo = isGranted || (events.find(({ clause }) => clause === verb)?.status ?? "true") === "true";
    const isSomeone = bearer?.entity.named && bearer.entity.kind === "character" && isSure(bearer);
    return isSo && isSomeone && bearer.entity.key !== nickname.entity.key ? [{ nickname, bearer }] : [];
  });
}

/** "Ulf, the Red King" and "Ulf was the Red King". */
export function titlesIn({ mentions }: Sentence): { title: Mention; bearer: Mention; isTitle: boolean }[] {
  const names = mentions.filter(isPersonsName);
  return names.flatMap((title) => {
    const { word } = title;
    const said = word.relation === "appos" ? word.head : childOf(word, "cop") && childOf(word, "nsubj");
    const bearer = names.find((one) => one.word === said && !childOf(one.word, "det"));
    const isTitle = childOf(word, "det")?.lower === "the" && !childOf(word, "case", "advmod");
    return bearer ? [{ title, bearer, isTitle }] : [];
  });
}

/** In "Bento was a clockmaker" and "Bento worked as a clockmaker", the clockmaker is what Bento is, and nobody else. */
export function predicatesIn({ mentions, events }: Sentence): { predicate: Mention; bearer: Mention | undefined }[] {
  return mentions.flatMap((predicate) => {
    const { word, form, entity } = predicate;
    if (form !== "noun" || entity.named || entity.kind !== "character") return [];
    const first = word.relation === "conj" && !childOf(word, "cop") ? word.head! : word;
    const event = events.find(({ clause }) => clause === (childOf(first, "cop") ? first : first.head));
    const isSaid = childOf(first, "cop")
      ? !childOf(first, "case")
      : isIndefinite(word) && (markerOf(first) === "as" || (event?.verb === "become" && first.relation !== "nsubj"));
    if (!event || !isSaid || childOf(first, "expl")) return [];
    const subject = mentions.find((one) => one.word === inSlot(event, "subject")[0]?.word);
    // "It was a stranger" brings somebody in.
    if (subject?.entity.kind !== "character") return [];
    const isSo = event.status === "true" && !event.claimedBy && isSure(subject) && subject.entity.named;
    return [{ predicate, bearer: isSo && isIndefinite(word) && markerOf(first) !== "as" ? subject : undefined }];
  });
}
