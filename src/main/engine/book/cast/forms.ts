import { sum } from "../../../../shared/lists";
import { type Entity, type Gender, type Name, parseName } from "../../reader";
import { add, commonest } from "../counts";
import { type Census, isName, type Tally } from "./census";

/** One name, as it is written, across the book. */
export interface Form {
  key: string;
  name: Name;
  kind: Entity["kind"];
  plural: boolean;
  gender: Gender | undefined;
  /** Its mentions, pronouns and all, in each scene that has any, by the scene's place. */
  scenes: Map<number, number>;
  mentions: number;
  /** How often it stands on the page. */
  uses: number;
  /** Whether any scene has taken it for a person's. */
  mayBePerson: boolean;
}

/** The names of one person, place or thing. */
export interface Identity {
  forms: Form[];
}

export const weightOf = ({ forms }: Identity, scene?: number) =>
  sum(forms.map(({ mentions, scenes }) => (scene === undefined ? mentions : (scenes.get(scene) ?? 0))));

export const sizeOf = ({ name }: Form) => name.parts.length + Number(name.of !== "");

/** A name's pronouns settle its gender when this share of them agree. */
const AGREED = 0.7;

/** One title in its other spellings and languages. */
const SAME_TITLES = new Map(
  Object.entries({
    mr: "mister monsieur herr signor señor",
    mrs: "madame mme frau signora señora",
    miss: "mademoiselle mlle fräulein fraulein signorina",
    doctor: "dr",
    professor: "prof",
    captain: "capt",
    colonel: "col",
    lieutenant: "lt",
    sergeant: "sgt",
    reverend: "rev",
  }).flatMap(([title, others]) => others.split(" ").map((other) => [other, title])),
);

export const usualTitle = (title: string) => SAME_TITLES.get(title) ?? title;

/** Without what the parser has run into it ("Freddy I"), and with one word for what it is of: "of the High Council". */
export function nameOf(text: string): Name {
  const name = parseName(text);
  const parts = [...new Set(name.parts)].filter((part, index) => index === 0 || part !== "i");
  return { ...name, titles: name.titles.map(usualTitle), parts, of: name.of.replace(/^.* /, "") };
}

interface Gathered extends Pick<Form, "scenes" | "uses">, Pick<Tally, "entity"> {
  kinds: Map<Entity["kind"], number>;
  genders: Map<string, number>;
}

/** Every name in the book. */
export function formsIn(censuses: Census[]): Form[] {
  const found = new Map<string, Gathered>();
  censuses.forEach(({ named }, scene) => {
    for (const { key, entity, mentions, names, narrated, kinds, genders } of named) {
      if (!isName(key)) continue;
      const form: Gathered = found.get(key) ?? {
        entity,
        uses: 0,
        scenes: new Map(),
        kinds: new Map(),
        genders: new Map(),
      };
      found.set(key, form);
      form.scenes.set(scene, mentions);
      for (const [kind, count] of kinds) add(form.kinds, kind, kind === "idea" ? count / 4 : count);
      for (const [, count] of names) form.uses += count;
      // A name that is only called draws pronouns that are meant for others.
      if (narrated > 0) for (const [gender, count] of genders) add(form.genders, gender, count);
    }
  });
  return [...found].map(([key, { entity, uses, scenes, kinds, genders }]) => {
    const name = nameOf(key.slice("name:".length));
    const voted = (["he", "she"] as const).find((one) => (genders.get(one) ?? 0) > AGREED * sum(genders.values()));
    const kind = commonest(kinds)!;
    return {
      key,
      name,
      kind,
      plural: entity.plural && kind !== "character",
      gender: name.gender ?? voted,
      scenes,
      uses,
      mayBePerson: kinds.has("character"),
      mentions: sum(scenes.values()),
    };
  });
}
