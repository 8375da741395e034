/** Follows a scene's cues, and keeps the time that the story has reached. */
import type { Scene } from "../book";
import type { Checks, Trial } from "./checks";
import { type Cue, isTimed } from "./cues";
import { ANY_TIME, AT_ONCE, guessed, joined, reversed } from "./gap";
import { after, type Moment, type Stated, statedBy } from "./moment";
import { byLength, byStep, unsaid } from "./passing";

/** In sentences: how long an aside can be counted from, and how long the story may stay in a time that it has turned to. */
const LASTS = { aside: 3, excursion: 6 };
/** In days: a step this long can well count from a date that was given in passing. */
const LONG_STEP = 20;

interface Mark {
  moment: Moment;
  at: Cue;
}

/** A step may count from more than one time. It is an error only if the likeliest belies it and no other bears it out. */
export class Clock {
  /** The time that the story has left for a while, to tell of another. */
  private left: Mark | undefined;
  private aside: Mark | undefined;
  private last: Cue | undefined;
  /** The last thing that was said to take a time, and whether its start has been given. */
  private lasting: { at: Cue; hasStarted: boolean } | undefined;

  /** @param other Another time that a step may count from. Later it is the time before one that may only have been mentioned. */
  constructor(
    private readonly scene: Scene,
    private now: Moment,
    private readonly checks: Checks,
    private other?: Moment,
  ) {}

  /** The story's own time, wherever it has turned for the moment. */
  get present(): Moment {
    return this.left?.moment ?? this.now;
  }

  /** @param isOpening It sets the scene's own time, so the story stays there however far it is. */
  follow(cue: Cue, isOpening: boolean): Moment {
    this.forget(cue);
    const stated = statedBy(cue, this.scene);
    const trials = this.trialsOf(cue, stated);
    const trial = trials.find(({ fits, clashes }) => fits > 0 && clashes.length === 0) ?? trials[0]!;
    this.checks.accept(cue, this.scene, stated, trial);
    const goesOn = cue.frame === "perfect" && (cue.step?.gap.likely ?? -1) >= 0 && trial.origin !== this.aside?.moment;
    if (isOpening || goesOn || cue.frame === "now") this.moveOn(cue, trial, isOpening);
    else if (isTimed(cue)) this.aside = { moment: trial.moment, at: cue };
    return trial.moment;
  }

  private forget({ sentence, paragraph }: Cue): void {
    if (this.left && paragraph > this.left.at.paragraph && sentence - this.left.at.sentence > LASTS.excursion)
      [this.now, this.left] = [after(this.left.moment, guessed(AT_ONCE)), undefined];
    if (this.aside && sentence - this.aside.at.sentence > LASTS.aside) this.aside = undefined;
    if (this.lasting && sentence - this.lasting.at.sentence > LASTS.excursion) this.lasting = undefined;
  }

  private moveOn(cue: Cue, { origin, moment }: Trial, isOpening: boolean): void {
    const isAdrift = moment.gap.days[0] === -Infinity || origin === this.aside?.moment;
    if (origin === this.left?.moment) this.left = undefined;
    else if (!isOpening && (isAdrift || moment.day < this.now.day || (cue.lapse === ANY_TIME && !isTimed(cue))))
      this.left = { moment: this.present, at: cue };
    if (cue.lasts)
      this.lasting = { at: cue, hasStarted: isTimed(cue) || (this.last !== undefined && isTimed(this.last)) };
    else if (isTimed(cue))
      this.lasting = this.lasting?.hasStarted === false ? { ...this.lasting, hasStarted: true } : undefined;
    if (isTimed(cue)) [this.other, this.aside] = [cue.step ? undefined : this.now, undefined];
    [this.now, this.last] = [moment, cue];
  }

  /** The likeliest is first. */
  private trialsOf(cue: Cue, stated: Stated): Trial[] {
    const { scene, checks, last, lasting } = this;
    const { step } = cue;
    const named = step?.occasion && checks.landmarks.find(step.occasion, { ...step.said, scene })[0];
    if (named) return [checks.trial(cue, scene, stated, after(named.moment, reversed(named.since)), step.gap, true)];
    const saidFrom = (origin: Moment) =>
      (lasting && origin === this.now ? byLength(cue, lasting.at, origin, stated) : undefined) ??
      (step?.from === "occasion" ? undefined : byStep(cue, last, origin, stated));
    const reckoned = saidFrom(this.now) ? undefined : this.reckonedBy(cue);
    if (reckoned) return [checks.trial(cue, scene, stated, reckoned, AT_ONCE, false)];
    return this.originsFor(cue).map((origin) => {
      const said = saidFrom(origin);
      return checks.trial(cue, scene, stated, origin, said ?? unsaid(cue, last, origin, stated), said !== undefined);
    });
  }

  /** The time that an age alone gives, where the birth is known: "when Nadia was forty". */
  private reckonedBy(cue: Cue): Moment | undefined {
    if (cue.lapse !== ANY_TIME || cue.stamps.length > 0 || (cue.step && cue.step.from !== "occasion")) return undefined;
    for (const claim of cue.claims.filter(({ manner }) => manner === "counted")) {
      const [known] = this.checks.landmarks.find(claim, { ...claim.said, scene: this.scene });
      if (known) return after(known.moment, joined(reversed(known.since), claim.since));
    }
    return undefined;
  }

  private originsFor({ step, frame }: Cue): Moment[] {
    const lasted = this.lasting?.at.lasts && after(this.now, this.lasting.at.lasts.gap);
    const origins = [this.now, this.left?.moment, step && this.other, lasted].flatMap((one) => one ?? []);
    if (!this.aside || step?.from !== "story") return origins;
    const isLikelier = step.gap.likely > 0 && (frame !== "now" || step.gap.likely >= LONG_STEP);
    return isLikelier ? [this.aside.moment, ...origins] : [...origins, this.aside.moment];
  }
}
