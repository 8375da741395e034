import { type BookFact, withArticle } from "../book";

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const uncapitalised = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);

/** The relative, the thing or the place of a fact that has one. */
export function otherIn({ stated, other, holder }: BookFact): string {
  const { form, text, name, named, plural } = stated.other!;
  const isOwn = stated.value === "owns" || (stated.aspect === "holds" && other?.owner === holder);
  const noun = name.replace(/^(other|own|only) /, "");
  if (isOwn && !other?.isNamed && !named) return plural ? noun : withArticle(noun);
  return other?.phrase ?? (form === "name" ? text : `the ${name}`);
}

/** A fact in plain words, without its subject. */
export const wordingOf = (fact: BookFact) => fact.stated.text.replace("{}", () => otherIn(fact));
