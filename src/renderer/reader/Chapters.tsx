import { sum } from "../../shared/lists";
import { type Outline, titleOf, useProject } from "../project";

/** Beyond these many chapters, there is no room for titles; and then for every number. */
const MOST = { titled: 6, numbered: 24 };

interface Stretch {
  id: string;
  /** Its share of the axis. */
  size: number;
}

/** Neighbouring scenes of one chapter, together. A scene in no chapter stands for itself. */
function chaptersOf(scenes: Stretch[], outline: Outline) {
  const chapters: (Stretch & { number: number | null; title: string })[] = [];
  for (const { id, size } of scenes) {
    const scene = outline.get(id);
    const entry = scene?.parent?.item.kind === "chapter" ? scene.parent : scene;
    const last = chapters.at(-1);
    if (last && last.id === entry?.item.id) last.size += size;
    else
      chapters.push({
        id: entry?.item.id ?? id,
        size,
        number: entry?.number ?? null,
        title: entry ? titleOf(entry) : "",
      });
  }
  return chapters;
}

/** The chapters along an axis in reading order. */
export function Chapters({ scenes }: { scenes: Stretch[] }) {
  const chapters = chaptersOf(
    scenes,
    useProject((state) => state.outline),
  );
  const isTitled = chapters.length <= MOST.titled;
  const every = Math.ceil(chapters.length / MOST.numbered);
  const groups = chapters.flatMap((first, at) =>
    at % every ? [] : [{ ...first, at, size: sum(chapters.slice(at, at + every).map(({ size }) => size)) }],
  );
  const hasNumbers = chapters.some(({ number }) => number);
  return (
    <div className="chapters caption" aria-hidden>
      {groups.map(({ id, at, size, number, title }) => (
        <span key={id} title={title} style={{ flexGrow: size }}>
          <span className={isTitled ? "truncate" : undefined}>
            {isTitled
              ? [!/^chapter\b/i.test(title) && number, title].filter(Boolean).join("  ")
              : hasNumbers
                ? number
                : at + 1}
          </span>
        </span>
      ))}
    </div>
  );
}
