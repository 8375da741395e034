/** Who is in a scene, and how old they are there. */
import { best, groupBy, sum } from "../../../shared/lists";
import type { Appearance } from "../../../shared/timeline";
import type { Book, Member, Scene } from "../book";
import type { Chronology, PlacedScene } from "./chronology";
import { cuesOf, type Wording } from "./cues";
import { ANY_TIME, middleOf, YEAR } from "./gap";
import type { Landmark } from "./landmarks";
import { yearsBetween } from "./moment";

const OLDEST = 120;
/** In a scene of more sentences than this, one deed or one line is as likely a slip of the reader's. */
const LONG_SCENE = 40;

/** The characters whom a scene shows, and not only mentions, each with the first words that show them. */
export function peopleIn(book: Book, scene: Scene): Map<Member, Wording> {
  const people = new Map<Member, Wording>();
  for (const [member, shown] of groupBy(cuesOf(scene).present, ({ entity }) => book.who(scene, entity))) {
    const isThere = sum(shown.map(({ count }) => count)) > Number(scene.length > LONG_SCENE);
    if (member?.kind === "character" && isThere) people.set(member, shown[0]!.said);
  }
  return people;
}

/** It is plain whose age it is, and it is of the story's own time or of a given year. */
const isFirm = ({ cue, of, moment }: Landmark) =>
  !cue.isDoubted &&
  Boolean(of?.isPlain) &&
  (moment.readings.year?.since.likely === 0
    ? cue.stamps.length > 0 || cue.frame === "now"
    : cue.frame === "now" && (cue.lapse !== ANY_TIME || cue.step?.from === "story"));

/** Counted from the nearest firm statement of it. */
export function ageOf({ landmarks }: Chronology, member: Member, { scene, moment }: PlacedScene): Appearance["age"] {
  const counted = landmarks
    .birthsOf(member)
    .filter(isFirm)
    .flatMap((birth) => {
      const years = yearsBetween(birth.moment, moment)?.days;
      const isByYears = years?.every(Number.isFinite);
      if (birth.cue.frame !== "now" && !moment.readings.year) return [];
      return { birth, days: years && isByYears ? middleOf(years) : moment.day - birth.moment.day };
    });
  const nearest = best(
    counted,
    ({ birth, days }) => -Math.abs(days) - Math.abs(birth.source.scene.place - scene.place),
  );
  if (!nearest) return null;
  const { since, source, manner } = nearest.birth;
  const years = Math.floor((since.likely + nearest.days) / YEAR + 0.15);
  const isStated = source.scene === scene && manner === "counted" && Math.abs(nearest.days) < YEAR / 3;
  return years < 0 || years > OLDEST ? null : { years, isStated, evidence: source.scene.evidenceAt(source.sentence) };
}
