import { type Book, type BookFact, isStruck, numberOf, remembered, withArticle } from "../book";

/** These add up: a second sister ends nothing. */
const CUMULATIVE = /^(kin|has kin|lacks)$/;

/** For each trait that stops holding, the number of the sentence that ends it. */
export const endsIn = remembered((book: Book) => {
  const [ends, standing] = [new Map<BookFact, number>(), new Map<string, BookFact[]>()];
  for (const held of book.held) {
    const { holder, other, trait, claimedBy, scene } = held;
    if (!holder || claimedBy || scene.mode || isStruck(held) || CUMULATIVE.test(trait.aspect)) continue;
    const about = trait.aspect === "holds" || trait.aspect === "seniority" ? other?.id : "";
    const key = [holder.id, trait.aspect, about].join("|");
    const same = (value: string) => value.replace("owns", "has");
    const before = standing.get(key) ?? [];
    const isSame = before.length === 0 || same(before[0]!.trait.value) === same(trait.value);
    if (!isSame) for (const one of before) ends.set(one, numberOf(held));
    if (isSame) standing.set(key, before).get(key)!.push(held);
    else standing.set(key, [held]);
  }
  return ends;
});

function otherIn({ trait, other, holder }: BookFact): string {
  const { form, text, entity } = trait.other!;
  const isOwn = trait.value === "owns" || (trait.aspect === "holds" && other?.owner === holder);
  const noun = entity.name.replace(/^(other|own|only) /, "");
  if (isOwn && !other?.isNamed && !entity.named) return entity.plural ? noun : withArticle(noun);
  return other?.phrase ?? (form === "name" ? text : `the ${entity.name}`);
}

/** A trait in plain words, without its subject. */
export const wordingOf = (held: BookFact) => held.trait.text.replace("{}", () => otherIn(held));
