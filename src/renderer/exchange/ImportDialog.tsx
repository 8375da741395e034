import { useState } from "react";
import type { ImportPreview } from "../../shared/exchange";
import { sum } from "../../shared/lists";
import type { Project } from "../../shared/project";
import { ask, useAnswer } from "../bridge";
import { Button, Checkbox, counted, Dialog, Field, Notice } from "../controls";
import { useAction } from "../history";
import { fileNameOf, listed, toggled } from "./wording";

interface SplitProps {
  preview: ImportPreview;
  notChapters: number[];
  onChange: (notChapters: number[]) => void;
}

function Split({ preview: { sections, words, comments, leftOut }, notChapters, onChange }: SplitProps) {
  const story = [...sections.entries()].filter(([, { kind }]) => kind !== "note");
  const notes = sections.filter(({ kind }) => kind === "note").map(({ title }) => title);
  const chapters = story.filter(
    ([place, { kind, title }]) => kind === "chapter" && title && !notChapters.includes(place),
  );
  const scenes = sum(
    story.map(([place, { scenes }]) => scenes - Number(place > 0 && scenes > 0 && notChapters.includes(place))),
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
        {story.map(([place, { kind, title, scenes, words, opening }]) => (
          <li key={place} className={kind}>
            <div className="row spread">
              {title ? (
                <Checkbox
                  label={<span className="truncate">{title}</span>}
                  checked={!notChapters.includes(place)}
                  onChange={(checked) => onChange(toggled(notChapters, [place], !checked))}
                />
              ) : (
                <span>Text with no heading</span>
              )}
              <span className="caption">
                {notChapters.includes(place)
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
        {leftOut.length > 0 && <p>Left out: {listed(leftOut)}.</p>}
      </div>
    </>
  );
}

/** Shows how a manuscript would be split, and makes the project only when asked. */
export function ImportDialog({ file, onClose }: { file: string; onClose: (project?: Project) => void }) {
  const { value: preview, problem } = useAnswer("exchange.preview", { file });
  const [title, setTitle] = useState<string>();
  const [notChapters, setNotChapters] = useState<number[]>([]);
  const work = useAction();

  return (
    <Dialog
      title={`Import ${fileNameOf(file)}`}
      size="medium"
      onClose={() => onClose()}
      onSubmit={() => preview && work.run(() => ask("exchange.import", { file, title, notChapters }).then(onClose))}
      actions={
        <>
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
          <Split preview={preview} notChapters={notChapters} onChange={setNotChapters} />
        </>
      ) : (
        <Notice failure={Boolean(problem)}>{problem ?? "Reading the manuscript…"}</Notice>
      )}
      {work.problem && <Notice failure>{work.problem}</Notice>}
    </Dialog>
  );
}
