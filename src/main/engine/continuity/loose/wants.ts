/** What someone sets out to do, and the story never comes back to. */
import { grouped } from "../../../../shared/lists";
import { capitalised } from "../../bible";
import type { Book, Member, Scene } from "../../book";
import { type Candidate, isShort, numberAt } from "./candidate";
import { openingsOf, type Target } from "./openings";

/** A main character has this share of the mentions of the most mentioned. */
const MAIN = 0.25;

export function unmetWants(book: Book): Candidate[] {
  const idOf = (scene: Scene, { entity, lemma }: Target) => book.who(scene, entity)?.id ?? lemma;
  const wants = book.scenes.flatMap((scene) =>
    openingsOf(scene, book.lexicon).wants.flatMap((want) => {
      const who = book.who(scene, want.wanter);
      return who?.kind === "character" && !scene.mode
        ? { ...want, scene, who, key: `${want.verb}|${want.targets[0]!.lemma}` }
        : [];
    }),
  );
  const wanted = new Set(wants.map(({ deed }) => deed));
  const lastDone = new Map<string, number>();
  for (const scene of book.scenes) {
    for (const { sentence, deed, targets } of openingsOf(scene, book.lexicon).deeds.filter(({ deed }) =>
      wanted.has(deed),
    ))
      for (const target of targets) lastDone.set(`${deed}|${idOf(scene, target)}`, scene.first + sentence);
  }
  const most = book.cast.members.reduce((top, { mentions }) => Math.max(top, mentions), 0);
  return grouped(wants, ({ who, key }) => `${who.id}|${key}`)
    .flatMap((voiced): Candidate[] => {
      const first = voiced[0]!;
      const { scene, sentence, who, key, deed, targets, wording } = first;
      if (targets.some((target) => (lastDone.get(`${deed}|${idOf(scene, target)}`) ?? -1) > numberAt(first))) return [];
      const matter: Member = book.who(scene, targets[0]!.entity) ?? who;
      // A novel is full of small wants that are met off the page. Those that matter come up again, or are sworn.
      const recurs = new Set(voiced.map((one) => one.scene)).size > 1;
      const isSworn = first.isVowed;
      const isFelt = isShort(book) || (who.mentions >= MAIN * most && matter !== who && (recurs || isSworn));
      const name = capitalised(who.phrase);
      const done = /\bto (.*)/.exec(wording)?.[1] ?? wording.replace(/^\S+/, "get");
      const message = `${name} ${wording}, and the story does not say what comes of it.`;
      const closes = [`${name} did ${done}.`, `${name} gave up the wish to ${done}.`];
      return [
        {
          kind: "want",
          key,
          about: who,
          message,
          scene,
          sentence,
          isFelt,
          opens: `${name} ${wording}.`,
          closes,
          matter,
        },
      ];
    })
    .sort((a, b) => b.about.mentions - a.about.mentions);
}
