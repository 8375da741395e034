/** The book's scenes with their times, their places, and who is in them at what age. */
import { best, groupBy, sum } from "../../../shared/lists";
import type { Appearance, Placing, Timeline } from "../../../shared/timeline";
import type { Book, Member, Scene } from "../book";
import { type Chronology, chronologyOf, type PlacedScene } from "./chronology";
import { cuesOf, writtenCue } from "./cues";
import { YEAR } from "./gap";
import { stepsBetween, yearsBetween } from "./moment";
import { whenOf } from "./when";
import { capitalised } from "./wording";

const MOST_LANES = 8;
const OLDEST = 120;

function whereOf(scene: Scene): Placing | null {
  if (scene.given.where) return { text: scene.given.where, isOwn: true, evidence: [] };
  const { setting } = cuesOf(scene);
  return setting
    ? { text: capitalised(setting.text), isOwn: false, evidence: [scene.evidenceAt(setting.sentence)] }
    : null;
}

/** The characters whom a scene shows, and not only mentions. */
export function peopleIn(book: Book, scene: Scene): Member[] {
  const byMember = groupBy(cuesOf(scene).present, ({ entity }) => book.who(scene, entity));
  // In a long scene, one deed or one line is as likely a slip of the reader's.
  const least = scene.length > 40 ? 2 : 1;
  return [...byMember].flatMap(([member, shown]) =>
    member?.kind === "character" && sum(shown.map(({ count }) => count)) >= least ? member : [],
  );
}

/** By the nearest statement of it whose own time is known. */
function ageOf({ landmarks }: Chronology, member: Member, { scene, moment }: PlacedScene): Appearance["age"] {
  const linked = landmarks.birthsOf(member).filter((birth) => {
    const { days } = yearsBetween(birth.moment, moment) ?? stepsBetween(birth.moment, moment);
    return days.some(Number.isFinite) && !birth.cue.isDoubted && (birth.of?.isPlain || birth.source.scene === scene);
  });
  const nearest = best(
    linked,
    (birth) => -Math.abs(birth.moment.day - moment.day) - Math.abs(birth.source.scene.place - scene.place) / 1e3,
  );
  if (!nearest) return null;
  const passed = yearsBetween(nearest.moment, moment)?.days;
  const days = passed?.every(Number.isFinite) ? (passed[0] + passed[1]) / 2 : moment.day - nearest.moment.day;
  const years = Math.floor((nearest.since.likely + days) / YEAR + 0.15);
  const isStated = nearest.source.scene === scene && nearest.manner === "counted" && Math.abs(days) < YEAR / 2;
  return years < 0 || years > OLDEST
    ? null
    : { years, isStated, evidence: nearest.source.scene.evidenceAt(nearest.source.sentence) };
}

/** One scene's when and where. */
export const settingOf = (book: Book, scene: Scene) => ({
  when: whenOf(chronologyOf(book).scenes[scene.place]!),
  where: whereOf(scene),
});

export function timelineOf(book: Book): Timeline {
  const chronology = chronologyOf(book);
  const people = book.scenes.map((scene) => peopleIn(book, scene));
  const lanes = [...groupBy(people.flat(), (member) => member)]
    .filter(([member]) => member.isNamed || member.entry || member.id === "narrator")
    .sort(([a, inA], [b, inB]) => inB.length - inA.length || b.mentions - a.mentions)
    .slice(0, MOST_LANES)
    .map(([member]) => member);
  return {
    scenes: chronology.scenes.map((placed) => {
      const { scene, isFlashback } = placed;
      const shown = lanes.filter((member) => people[scene.place]!.includes(member));
      return {
        id: scene.id,
        ...settingOf(book, scene),
        isUncounted: Boolean(scene.given.when && !writtenCue(scene.given.when)),
        isFlashback,
        appearances: shown.map((member) => ({ id: member.id, age: ageOf(chronology, member, placed) })),
      };
    }),
    order: [...chronology.scenes].sort((a, b) => a.moment.day - b.moment.day).map(({ scene }) => scene.id),
    lanes: lanes.map(({ id, name }) => ({ id, name })),
    unreadable: book.unreadable,
  };
}
