import { sum } from "../../../../shared/lists";
import { type Entity, type Name, NARRATOR } from "../../reader";
import { add, commonest } from "../counts";
import { type Census, isName } from "./census";
import { addMet, type Met, neverMet } from "./encounters";
import { nameOf } from "./spellings";

/** One name, as it is written, across the book. */
export interface Form {
  key: string;
  name: Name;
  kind: Entity["kind"];
  plural: boolean;
  /** How often it stands on the page in each scene that has it, by the scene's place. */
  scenes: Map<number, number>;
  /** With its pronouns. */
  mentions: number;
  /** How often it stands on the page: in all, in the narration, said to someone's face, and after "the". */
  uses: number;
  narrated: number;
  addressed: number;
  articled: number;
  /** How often it is said to someone's face in a scene with an "I". */
  addressedBeforeNarrator: number;
  /** How often each pronoun has stood for it. */
  he: number;
  she: number;
  /** The share of its mentions that were taken for a person's. */
  personal: number;
  met: Map<Form, Met>;
  /** How often someone answers to it: anyone, and the narrator. */
  answered: number;
  answeredByNarrator: number;
}

/** A scene with "I" less often than this in its narration has only a letter or a lost quotation mark. */
const PRESENT = 3;

export const sizeOf = ({ name }: Form) => name.parts.length + Number(name.of !== "");

export function blankForm(key: string, kind: Entity["kind"]): Form {
  return {
    key,
    name: nameOf(key.slice("name:".length)),
    kind,
    plural: kind === "group",
    scenes: new Map(),
    mentions: 0,
    uses: 0,
    narrated: 0,
    addressed: 0,
    articled: 0,
    addressedBeforeNarrator: 0,
    he: 0,
    she: 0,
    personal: Number(kind === "character"),
    met: new Map(),
    answered: 0,
    answeredByNarrator: 0,
  };
}

function addMeetings(forms: Map<string, Form>, { meetings }: Census): void {
  for (const row of meetings) {
    const one = forms.get(row.one);
    const other = forms.get(row.other);
    if (!one) continue;
    if (row.other === "he" || row.other === "she") one[row.other] += row.answer;
    else one.answered += row.answer;
    if (row.other === NARRATOR.key) one.answeredByNarrator += row.answer;
    if (!other || one === other) continue;
    let met = one.met.get(other);
    if (!met) {
      one.met.set(other, (met = neverMet()));
      other.met.set(one, met);
    }
    addMet(met, row);
  }
}

/** Every name in the book, by its key. */
export function formsIn(censuses: Census[]): Map<string, Form> {
  const forms = new Map<string, Form>();
  const kindsOf = new Map<Form, Map<Entity["kind"], number>>();
  censuses.forEach(({ named, tallies }, scene) => {
    const hasNarrator = (tallies.get(NARRATOR.key)?.mentions ?? 0) >= PRESENT;
    for (const { key, entity, mentions, names, narrated, addressed, articled, kinds, genders } of named) {
      if (!isName(key)) continue;
      let form = forms.get(key);
      if (!form) {
        forms.set(key, (form = { ...blankForm(key, entity.kind), plural: entity.plural }));
        kindsOf.set(form, new Map());
      }
      let uses = 0;
      for (const [, count] of names) uses += count;
      add(form.scenes, scene, Math.max(1, uses));
      form.uses += Math.max(1, uses);
      form.mentions += mentions;
      form.narrated += narrated;
      form.addressed += addressed;
      if (hasNarrator) form.addressedBeforeNarrator += addressed;
      form.articled += articled;
      for (const [kind, count] of kinds) add(kindsOf.get(form)!, kind, kind === "idea" ? count / 4 : count);
      // A name that is only called draws pronouns that are meant for others.
      if (addressed < uses) for (const [gender, count] of genders) form[gender === "he" ? "he" : "she"] += count;
    }
  });
  for (const [form, kinds] of kindsOf) {
    form.kind = commonest(kinds)!;
    form.plural &&= form.kind !== "character";
    form.personal = (kinds.get("character") ?? 0) / sum(kinds.values());
  }
  for (const census of censuses) addMeetings(forms, census);
  return forms;
}
