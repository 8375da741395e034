/** The check that nobody is in two places at once. */
import { capitalised } from "../bible";
import type { Book } from "../book";
import { type Clash, distanceOf, keyOf } from "./clash";
import type { Cue, Stay } from "./cues";
import { type Moment, type Source, stepsBetween } from "./moment";
import { lengthInWords } from "./wording";

/** In hours: too little to go from one city to another. */
const NO_TIME = 0.8;
/** In sentences. */
const REACH = 12;

interface Seen extends Stay {
  moment: Moment;
  source: Source;
}

export class Whereabouts {
  private readonly last = new Map<string, Seen>();

  constructor(private readonly book: Book) {}

  /** Notes where a cue has someone, and returns what that clashes with. */
  add({ stay, step, stamps, isDoubted }: Cue, moment: Moment, source: Source): Clash[] {
    const about = stay && this.book.who(source.scene, stay.who.entity);
    if (!stay || !about) return [];
    const old = this.last.get(about.id);
    this.last.set(about.id, { ...stay, moment, source });
    const { lexicon } = this.book;
    if (!old || (!step && stamps.length === 0) || !lexicon.areApart(old.place, stay.place)) return [];
    const { days, hours, likely, isGuess } = stepsBetween(old.moment, moment);
    const isAtOnce = hours !== undefined && Math.abs(likely) * 24 <= NO_TIME && hours[1] - hours[0] <= 2;
    if (!isAtOnce && !((old.isAllDay || stay.isAllDay) && days[0] === 0 && days[1] === 0)) return [];
    // A place that WordNet lacks may lie within the other.
    const areFar = [old.place, stay.place].every((place) => lexicon.isIn(place.toLowerCase(), "n", ["place"], 3));
    const when = !isAtOnce
      ? "on the same day"
      : likely < 1 / 1440
        ? "at the same time"
        : `${lengthInWords(likely)} later`;
    return [
      {
        key: keyOf("places", old.source, source),
        about,
        message: `${capitalised(about.phrase)} is in ${old.place}${old.isAllDay ? " all day" : ""}, and ${when} in ${stay.place}.`,
        earlier: old.source,
        later: source,
        isSure: areFar && !isGuess && !isDoubted && distanceOf(old.source, source) <= REACH,
      },
    ];
  }
}
