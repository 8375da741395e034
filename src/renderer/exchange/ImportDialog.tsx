import { useEffect, useState } from "react";
import type { ImportPreview } from "../../shared/exchange";
import { sum } from "../../shared/lists";
import type { Project } from "../../shared/project";
import { ask } from "../bridge";
import { Button, Checkbox, counted, Dialog, Field, Notice } from "../controls";
import { LeftOut } from "./LeftOut";
import { useJob } from "./use-job";
import { fileNameOf, listed, toggled } from "./wording";

/** Places in the preview's sections: headings that are only text, and notes that are chapters. */
interface Corrections {
  notChapters: number[];
  asChapters: number[];
}

interface SplitProps {
  preview: ImportPreview;
  corrections: Corrections;
  onChange: (corrections: Corrections) => void;
}

function Split({ preview, corrections: { notChapters, asChapters }, onChange }: SplitProps) {
  const { sections, comments } = preview;
  const rows = [...sections.entries()].filter(([, { kind, headed }]) => kind !== "note" || headed);
  const isNote = (place: number) => sections[place]!.kind === "note" && !asChapters.includes(place);
  const story = rows.filter(([place]) => !isNote(place));
  const notes = sections.filter((_, place) => isNote(place)).map(({ title }) => title);
  const chapters = story.filter(([place, { kind, title }]) => kind !== "part" && title && !notChapters.includes(place));
  const words = sum(story.map(([, { words }]) => words));
  const scenes = sum(
    story.map(([place, { scenes }], at) => scenes - Number(at > 0 && scenes > 0 && notChapters.includes(place))),
  );
  const tick = (place: number, checked: boolean) =>
    onChange(
      sections[place]!.kind === "note"
        ? { notChapters, asChapters: toggled(asChapters, [place], checked) }
        : { asChapters, notChapters: toggled(notChapters, [place], !checked) },
    );

  return (
    <>
      <div className="row spread">
        <h3 className="heading">
          {[counted(chapters.length, "chapter"), counted(scenes, "scene"), counted(words, "word")].join(" · ")}
        </h3>
        {story.some(([, { title }]) => title) && <p className="caption">Untick a line that isn’t a heading</p>}
      </div>
      <ol className="import-split" aria-label="Chapters" tabIndex={0}>
        {rows.map(([place, { kind, title, scenes, words, opening }]) => (
          <li key={place} className={kind}>
            <div className="row spread">
              {title ? (
                <Checkbox
                  label={<span className="truncate">{title}</span>}
                  checked={!notChapters.includes(place) && !isNote(place)}
                  onChange={(checked) => tick(place, checked)}
                />
              ) : (
                <span>Text with no heading</span>
              )}
              <span className="caption">
                {isNote(place)
                  ? "A note; tick it to make it a chapter"
                  : notChapters.includes(place)
                    ? "Runs on from the text before"
                    : kind === "part"
                      ? "Part"
                      : `${counted(scenes, "scene")} · ${counted(words, "word")}`}
              </span>
            </div>
            {opening && <p className="quotation truncate">{opening}</p>}
          </li>
        ))}
      </ol>
      <div className="stack tight caption">
        {notes.length > 0 && (
          <p>Kept as notes: {listed(notes.length > 5 ? [...notes.slice(0, 4), `${notes.length - 4} more`] : notes)}.</p>
        )}
        {comments > 0 && <p>{counted(comments, "comment")} kept in place.</p>}
        <LeftOut {...preview} />
      </div>
    </>
  );
}

/** Shows how a manuscript would be split, and makes the project only when asked. */
export function ImportDialog({ file, onClose }: { file: string; onClose: (project?: Project) => void }) {
  const { value: preview, progress, problem, run } = useJob<ImportPreview>();
  useEffect(() => run("Reading the manuscript…", (job) => ask("exchange.preview", { file }, job)), [run, file]);
  const [title, setTitle] = useState<string>();
  const [corrections, setCorrections] = useState<Corrections>({ notChapters: [], asChapters: [] });
  const work = useJob<void>();

  function submit() {
    if (!preview || work.busy) return;
    work.run("Reading the manuscript…", (job) =>
      ask("exchange.import", { file, title, ...corrections }, job).then(onClose),
    );
  }

  return (
    <Dialog
      title={`Import ${fileNameOf(file)}`}
      size="medium"
      onClose={() => onClose()}
      onSubmit={submit}
      actions={
        <>
          <div className="grow">{work.busy && <Notice>{work.progress}</Notice>}</div>
          <Button onClick={() => onClose()}>Cancel</Button>
          <Button kind="primary" type="submit" disabled={!preview || work.busy}>
            {work.busy ? "Importing…" : "Import"}
          </Button>
        </>
      }
    >
      {preview ? (
        <>
          <Field
            label="Title"
            autoFocus
            value={title ?? preview.title}
            onChange={({ target }) => setTitle(target.value)}
          />
          <Split preview={preview} corrections={corrections} onChange={setCorrections} />
        </>
      ) : (
        <Notice failure={Boolean(problem)}>{problem ?? progress}</Notice>
      )}
      {work.problem && <Notice failure>{work.problem}</Notice>}
    </Dialog>
  );
}
