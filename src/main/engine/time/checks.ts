/** What a book has said so far, and the clashes found in it. */
import type { Book, Scene } from "../book";
import { faultAt, type Verdict, verdictOn, wrongWeekday } from "./calendar";
import type { Clash } from "./clash";
import type { Cue } from "./cues";
import type { Gap } from "./gap";
import { type Landmark, Landmarks } from "./landmarks";
import { after, type Moment, type Stated } from "./moment";
import { Whereabouts } from "./whereabouts";

/** In days: two dates this near are of one year, though neither says so. */
const ONE_YEAR_WITHIN = 40;

/** How a cue would stand if it counted from one time. */
export interface Trial extends Verdict {
  origin: Moment;
  moment: Moment;
  landmarks: Landmark[];
}

export class Checks {
  readonly clashes: Clash[] = [];
  readonly landmarks: Landmarks;
  private readonly whereabouts: Whereabouts;

  /** @param isSouthern The book's seasons may be those of the south. */
  constructor(
    book: Book,
    private readonly isSouthern: boolean,
  ) {
    this.landmarks = new Landmarks(book, isSouthern);
    this.whereabouts = new Whereabouts(book);
  }

  /** @param isSaid The text gives the gap. One that is worked out from the stated time can belie only its weekday. */
  trial(cue: Cue, scene: Scene, stated: Stated, origin: Moment, gap: Gap, isSaid: boolean): Trial {
    const isByDate = stated.date && gap.days[0] === gap.days[1] && gap.likely < ONE_YEAR_WITHIN;
    const checked = isSaid ? stated : { weekday: isByDate ? stated.weekday : undefined };
    const moment = after(origin, gap, stated);
    const landmarks = cue.claims.map((claim) => this.landmarks.place(claim, moment, scene, cue));
    const verdicts = [
      verdictOn(origin, gap, checked, this.isSouthern),
      ...landmarks.map((one) => this.landmarks.verdictOn(one, stated)),
    ];
    const fits = verdicts.reduce((total, verdict) => total + verdict.fits, 0);
    return { origin, moment, landmarks, fits, clashes: verdicts.flatMap(({ clashes }) => clashes) };
  }

  accept(cue: Cue, scene: Scene, stated: Stated, { moment, landmarks, clashes }: Trial): void {
    const { stamps, seniorities, stay, isDoubted } = cue;
    const isBelied = ({ source }: Landmark) => clashes.some(({ later }) => later === source);
    this.clashes.push(
      ...clashes,
      ...wrongWeekday(stated),
      ...stamps.flatMap(({ fault, said }) => (fault ? faultAt({ ...said, scene }, fault, !isDoubted) : [])),
      ...landmarks.flatMap((landmark) => this.landmarks.add({ ...landmark, isBelied: isBelied(landmark) })),
      ...seniorities.flatMap((seniority) => this.landmarks.addSeniority(seniority, scene)),
      ...(stay ? this.whereabouts.add(cue, moment, { ...stay.said, scene }) : []),
    );
  }
}
