/** Which words a book uses as first names, and which as surnames. */
import { type Name, wordSet } from "../../reader";
import { add } from "../counts";
import type { Form } from "./forms";
import { isBareTitle } from "./spellings";

/** A word after one of these is a first name. After any other title it is most likely a surname. */
const FAMILIAR = wordSet("sir aunt uncle cousin master saint don dona king queen prince princess little old young");
/** A title tells less of a word than its place in a full name does: "Miss Ada", "Captain Jim". */
const BY_TITLE = 0.3;

export class NameUsage {
  /** Above zero for a first name, and below it for a surname. */
  private readonly leanings = new Map<string, number>();
  /** The first names that a title has shown the gender of, as 1 for a man's and -1 for a woman's. */
  private readonly genders = new Map<string, number>();

  /** How many names have each word. */
  private readonly names = new Map<string, number>();

  constructor(private readonly forms: ReadonlyMap<string, Form>) {
    for (const { name, uses, personal } of forms.values()) {
      const [first = "", second] = name.parts;
      const [title = ""] = name.titles;
      for (const word of name.parts) add(this.names, word);
      const weight = Math.log(2 + uses);
      if (name.parts.includes("and") || (personal === 0 && !title) || this.isTwo(name, uses)) continue;
      if (second) {
        add(this.leanings, first, weight);
        add(this.leanings, name.parts.at(-1)!, -weight);
      } else if (title) add(this.leanings, first, BY_TITLE * (FAMILIAR.has(title) ? weight : -weight));
      // "Miss Ada Rowe" shows that Ada is a woman, but "Mrs. Arthur Rowe" nothing of Arthur.
      if (second && name.gender && title !== "mrs") this.genders.set(first, name.gender === "he" ? 1 : -1);
    }
  }

  /** A word of which the book shows nothing is taken for a first name. */
  partsOf(name: Name): { given?: string; surname?: string } {
    const [first = "", second] = name.parts;
    if (isBareTitle(name)) return {};
    if (!second) return (this.leanings.get(first) ?? 0) < 0 ? { surname: first } : { given: first };
    const isHusbands = name.titles[0] === "mrs" && this.leaningOf(first) > 0;
    return { given: isHusbands ? undefined : first, surname: name.parts.at(-1) };
  }

  /** "Meekly Tom Hale" and "Tom Foolery": a rare full name with a word that no other has ties nobody to anybody. */
  isStray({ name, uses }: Form): boolean {
    const { parts } = name;
    if (this.isTwo(name, uses)) return true;
    const isOwn = (word: string | undefined) => this.names.get(word ?? "") === 1;
    return parts.length > 1 && uses <= 2 && (isOwn(parts.at(-1)) || (parts.length > 2 && isOwn(parts[0])));
  }

  /** A full name that is seldom used borrows from what is known of its first name. */
  pronounsOf({ name, he, she }: Form): Pick<Form, "he" | "she"> {
    const borrowed = name.parts.length > 1 ? 3 * this.leaningOf(name.parts[0]!) : 0;
    return { he: he + Math.max(0, borrowed), she: she + Math.max(0, -borrowed) };
  }

  /** "Ethan Zeena" is two people who are often seen together, with a lost dash or comma between them. */
  private isTwo({ parts, titles }: Name, uses: number): boolean {
    const [first, last] = parts.map((word) => this.forms.get(`name:${word}`));
    const met = parts.length === 2 && titles.length === 0 && last ? first?.met.get(last) : undefined;
    return met !== undefined && met.together + met.talk > 3 * uses;
  }

  private leaningOf(firstName: string): number {
    const { he = 0, she = 0 } = this.forms.get(`name:${firstName}`) ?? {};
    return this.genders.get(firstName) ?? (he - she) / (he + she + 1);
  }
}
