/** Two scenes at one hour, in two places, with one person in both. */
import { grouped } from "../../../shared/lists";
import { capitalised } from "../bible";
import type { Book, Scene } from "../book";
import type { PlacedScene } from "./chronology";
import { type Clash, keyOf } from "./clash";
import { valueOf } from "./dials";
import { middleOf } from "./gap";
import { positionAt } from "./moment";
import { peopleIn } from "./people";
import { whereOf } from "./where";

/** The same for scenes that open at one time, where they say it to the hour. */
function timeOf({ scene, moment }: PlacedScene): string | undefined {
  const { year, date, hour } = moment.readings;
  const [clock, day] = [positionAt(moment, "hour"), valueOf(positionAt(moment, "date"))];
  const isOwn = [date, hour].every((reading) => reading?.source.scene === scene);
  if (!isOwn || day === undefined || clock?.length !== 1 || clock[0]![1] - clock[0]![0] > 1.1) return undefined;
  return [Math.floor(year?.position[0]![0] ?? 0), day, Math.round(4 * middleOf(clock[0]!))].join(" ");
}

export function simultaneousIn(book: Book, scenes: PlacedScene[]): Clash[] {
  const placeOf = (scene: Scene) => whereOf(book, scene)?.text;
  const placed = scenes.filter((one) => timeOf(one) && placeOf(one.scene));
  return grouped(placed, timeOf).flatMap((group) =>
    group.slice(1).flatMap(({ scene }, at): Clash[] => {
      const other = group[at]!.scene;
      const [here, there] = [placeOf(scene)!, placeOf(other)!];
      const [one, two] = [here.toLowerCase(), there.toLowerCase()];
      if (one.includes(two) || two.includes(one) || !book.lexicon.areApart(here, there)) return [];
      const theirs = peopleIn(book, other);
      const [about, said] = [...peopleIn(book, scene)].find(([member]) => theirs.has(member)) ?? [];
      if (!about || !said) return [];
      const [earlier, later] = [
        { ...theirs.get(about)!, scene: other },
        { ...said, scene },
      ];
      const message = `${capitalised(about.phrase)} is in two scenes at one time: “${there}” and “${here}”.`;
      // Only the writer knows that the two places are not one.
      return [
        {
          key: keyOf("places", earlier, later),
          about,
          message,
          earlier,
          later,
          isSure: Boolean(scene.given.where && other.given.where),
        },
      ];
    }),
  );
}
