/** The changes to a project that keep its corrections tied to their sentences, as the reader last found them. */
import { type Bible, isSameAnchor } from "../../shared/bible";
import type { ProjectChanges } from "../../shared/calls/projects";
import type { Finding, SetAside } from "../../shared/continuity";
import type { Project } from "../../shared/project";

/** A change that could not be saved is asked for again, and is then none. */
const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export function strikesAnchored(
  { bibleEntries }: Pick<Project, "bibleEntries">,
  { restruck }: Pick<Bible, "restruck">,
): ProjectChanges | undefined {
  const changed = bibleEntries.filter(
    ({ id, strikes, struck }) => Object.hasOwn(restruck, id) && !isSame(restruck[id], { strikes, struck }),
  );
  if (changed.length === 0) return undefined;
  return { entries: Object.fromEntries(changed.map((entry) => [entry.id, { ...entry, ...restruck[entry.id] }])) };
}

export function setAsideAnchored(
  { setAside }: Pick<Project, "setAside">,
  findings: Finding[],
): ProjectChanges | undefined {
  const moved = findings.filter(
    ({ place, setAside: record }) =>
      record && place && (place.sceneId !== record.place?.sceneId || place.text !== record.place.text),
  );
  function anchored(record: SetAside): SetAside {
    const isIt = (other: SetAside) =>
      other.key === record.key && other.about === record.about && isSameAnchor(other.place, record.place);
    const finding = moved.find((one) => isIt(one.setAside!));
    return finding ? { ...record, place: finding.place } : record;
  }
  const next = setAside.map(anchored);
  return isSame(next, setAside) ? undefined : { setAside: next };
}
