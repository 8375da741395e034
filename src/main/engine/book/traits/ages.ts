/** Ages, and the other numbers that stay with someone or something: children, storeys, the floor of a flat. */
import { childOf, markerOf, type Mention, type Word, wordSet } from "../../reader";
import { type Figure, figuresIn } from "./numbers";
import { type Gleaning, isLikened, isPerson, type Trait } from "./trait";

const COUNTED = wordSet("child son daughter brother sister storey story floor mast tower leg");

/** The nearest word, from this one up, that is not a part of the number or its unit. */
function above(word: Word | undefined, { first, last }: Figure): Word | undefined {
  const isOwn =
    word && ((first.index <= word.index && word.index <= last.index) || /^(years?|old|aged?)$/.test(word.lower));
  return isOwn && !childOf(word, "cop") && word.head ? above(word.head, { first, last, value: 0 }) : word;
}

function agedOne(gleaning: Gleaning, figure: Figure): Mention | undefined {
  const { words } = gleaning.sentence;
  const around = (from: number, to: number) =>
    words
      .slice(Math.max(0, from), to)
      .map(({ lower }) => lower)
      .join(" ");
  const [before, after] = [
    around(figure.first.index - 3, figure.first.index),
    around(figure.last.index + 1, figure.last.index + 5),
  ];
  const [head, event] = [above(figure.last, figure), gleaning.eventOver(figure.last)];
  const subject = event && gleaning.in(event, "subject")[0];
  if (event && event.status !== "true") return undefined;
  if (after.startsWith("birthday")) return gleaning.possessorOf(words[figure.last.index + 1]!);

  const hasUnit = /^(- )?years? (- )?(old|of age)\b/.test(after);
  const standsAlone =
    /^($|[,.;:!—]|(and|but|now|that|this|last|then|when|in|on|at|with|today|the (day|year|spring|summer|autumn|winter))\b)/.test(
      after,
    );
  if (!hasUnit && (!standsAlone || figure.value < 2)) return undefined;
  const isPredicate =
    head !== undefined &&
    childOf(head, "cop") !== undefined &&
    head.index >= figure.first.index &&
    head.class !== "PROPN";
  if (isPredicate && (hasUnit || !markerOf(head))) return subject;
  if (/\b(turned|turns)( just)?$/.test(before)) return subject;
  if (/(^|[,;] |\bbut )(at|aged)( the age of)?$/.test(before) && head?.class !== "NOUN")
    return /\bat$/.test(before) && (figure.value <= 12 || !after.startsWith(",")) ? undefined : subject;
  const isOf = /\b(of|aged)( (only|barely|just))?$/.test(before) && head?.kind === "person" && head.tag === "NN";
  const opening = /,( now| then| just| barely)?$/.exec(before);
  const apposed = opening && gleaning.mentionAt(words[figure.first.index - (opening[1] ? 3 : 2)]);
  if (apposed && opening[1] && after.startsWith(",")) return apposed;
  const isSetOff = before.endsWith(",") && figure.value > 12 && head?.class === "PROPN";
  return hasUnit || isOf || isSetOff ? gleaning.described(head) : undefined;
}

function counted(gleaning: Gleaning, { value, last }: Figure): Trait[] {
  const { words } = gleaning.sentence;
  const noun =
    words[last.index + 1]?.text === "-" ? words[last.index + 2] : last.relation === "nummod" ? last.head : undefined;
  const thing = noun?.lemma.replace(/^(stor(e?y|ied|eyed)|floor)$/, "storey").replace(/ed$/, "");
  if (!noun || !thing || !COUNTED.has(thing) || markerOf(noun) === "of") return [];
  const holder =
    noun.index === last.index + 2 && noun.relation !== "obj"
      ? gleaning.described(noun.head)
      : gleaning.possessorOf(noun);
  if (!holder || (thing === "storey" && isPerson(holder.entity)) || childOf(noun, "amod")) return [];
  const plural = value === 1 ? thing : thing === "child" ? "children" : `${thing}s`;
  const kind = noun.kind === "person" ? "kin" : "looks";
  return [
    { kind, aspect: `number of ${thing}`, value: String(value), text: `Has ${value} ${plural}`, holder, word: last },
  ];
}

export function numbersIn(gleaning: Gleaning): Trait[] {
  return figuresIn(gleaning.sentence.words).flatMap((figure): Trait[] => {
    if (isLikened(figure.last)) return [];
    const holder = figure.value <= 120 ? agedOne(gleaning, figure) : undefined;
    if (!holder || !isPerson(holder.entity)) return counted(gleaning, figure);
    return [
      {
        kind: "age",
        aspect: "age",
        value: String(figure.value),
        text: `Is ${figure.value}`,
        holder,
        word: figure.last,
      },
    ];
  });
}
