/** What the whole book shows of whether two names can be one person's. */
import { best } from "../../../../shared/lists";
import { type Gender, type Name, namesClash, namesFit, wordSet } from "../../reader";
import { add } from "../counts";
import { type Census, pairOf } from "./census";
import { type Form, type Identity, sizeOf, weightOf } from "./forms";
import { isPetName } from "./nicknames";

/** Two names are two people's if they share this much of their mentions; or, a few times or more, of their uses. */
const APART = { mentions: 0.1, uses: 0.04, times: 3 };
/** Someone who is "Lady Catherine" this many times more than anyone is "Catherine" is not that Catherine. */
const ALWAYS_TITLED = 5;
const PARTICLES = wordSet("de da del della der di du la le st ten ter van von");

const hasFirstName = ({ parts }: Name) => parts.length > 1 && !PARTICLES.has(parts[0]!);

export class NameEvidence {
  private readonly byKey: Map<string, Form>;
  private readonly firstNames = new Set<string>();
  private readonly surnames = new Set<string>();
  /** Of the first names that have been given a title. */
  private readonly genders = new Map<string, Gender>();
  private readonly together = new Map<string, number>();

  constructor(forms: Form[], censuses: Census[]) {
    this.byKey = new Map(forms.filter(({ mentions }) => mentions > 0).map((form) => [form.key, form]));
    for (const census of censuses) for (const [pair, count] of census.together) add(this.together, pair, count);
    for (const { name, kind } of forms) {
      if (kind === "character" && name.parts.length > 1 && !name.parts.includes("and"))
        this.firstNames.add(name.parts[0]!);
      if (name.parts.length + name.titles.length > 1) this.surnames.add(name.parts.at(-1)!);
      // "Miss Ada Rowe" shows that Ada is a woman, but "Mrs. Arthur Rowe" nothing of Arthur.
      if (name.gender && hasFirstName(name) && /^(mr|miss|sir|lady)$/.test(name.titles[0] ?? ""))
        this.genders.set(name.parts[0]!, name.gender);
    }
  }

  /** Whether the text has a name, by its key. */
  has(key: string): boolean {
    return this.byKey.has(key);
  }

  isFirstName({ name }: Form): boolean {
    return this.firstNames.has(name.parts[0] ?? "");
  }

  isSurname(form: Form): boolean {
    return !this.isFirstName(form) && this.surnames.has(form.name.parts[0] ?? "");
  }

  areApart(form: Form, other: Form): boolean {
    const together = this.together.get(pairOf(form.key, other.key)) ?? 0;
    const shareAPart = form.name.parts.some((part) => other.name.parts.includes(part));
    const isOften = together > APART.mentions * Math.min(form.mentions, other.mentions);
    const isSteady = together >= APART.times && together > APART.uses * Math.min(form.uses, other.uses);
    return namesClash(form.name, other.name) || (shareAPart ? isOften && together > 1 : isOften || isSteady);
  }

  /** A full name that is seldom used has the gender of its first name. */
  genderOf({ gender, name }: Form): Gender | undefined {
    return (
      name.gender ??
      this.genders.get(name.parts[0] ?? "") ??
      (hasFirstName(name) ? this.byKey.get(`name:${name.parts[0]}`)?.gender : undefined) ??
      gender
    );
  }

  /** Whether a name could be one more of an identity's. */
  admits(identity: Identity, form: Form, alike?: typeof isPetName): boolean {
    const [{ forms }, { name }, gender] = [identity, form, this.genderOf(form)];
    const main = best(forms, ({ mentions }) => mentions)!;
    const isOther = (other: Form) =>
      this.areApart(form, other) ||
      (name.parts.length > 1 && other.name.parts.length > 1 && !namesFit(name, other.name, isPetName));
    if (forms.some(isOther) || form.plural !== main.plural) return false;
    // The network takes many a surname for a town's.
    const isPerson =
      form.kind === "character" ||
      (form.mayBePerson && this.isSurname(form) && sizeOf(form) === 1 && form.mentions < weightOf(identity));
    if (!isPerson || main.kind !== "character") {
      const startsIt = (other: Form) =>
        name.parts.every((part, index) => other.name.parts[index] === part) && name.of === other.name.of;
      return form.kind === main.kind && form.kind === "place" && name.parts.length === 1 && forms.some(startsIt);
    }
    if (gender && (this.genderOf(main) ?? gender) !== gender) return false;
    const isTitled = forms.every((one) => /^(lady|sir)$/.test(one.name.titles[0] ?? ""));
    const titled = isTitled && this.byKey.get(`name:${main.name.titles[0]} ${main.name.parts[0]}`);
    if (
      titled &&
      name.titles.length === 0 &&
      (alike || titled.mentions > ALWAYS_TITLED * form.mentions) &&
      form.mentions > 2
    )
      return false;
    return forms.some((other) => namesFit(name, other.name, alike));
  }
}
