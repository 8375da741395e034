import { useState } from "react";
import { type ExportChoices, type ExportPlan, type Extra, rememberedChoices, withExtras } from "../../shared/exchange";
import { safeName } from "../../shared/file-name";
import type { Project } from "../../shared/project";
import type { Job } from "../../shared/rpc";
import { ask, useAnswer } from "../bridge";
import { announce, Button, Checkbox, counted, Dialog, Field, Notice, Segmented } from "../controls";
import { type ChoicesProps, LookFields } from "./LookFields";
import { saveAs } from "./save";
import { ScenePicker } from "./ScenePicker";
import { TrackChanges } from "./TrackChanges";
import { useJob } from "./use-job";
import { fileNameOf, optionsOf, toggled } from "./wording";

const FORMATS = optionsOf({ docx: "Word", epub: "EPUB", pdf: "PDF", html: "HTML", md: "Markdown", txt: "Text" });
const EXTRAS = optionsOf<Extra>({
  notes: "Notes",
  comments: "Comments",
  goals: "Goals",
  drafts: "Other drafts",
  bin: "The bin",
});
const MOST_LEFTOVERS = 20;

function Extras({ choices, onChange, generatedWords }: ChoicesProps & { generatedWords: number }) {
  const { extras, markGenerated, disclose } = choices;
  return (
    <>
      <fieldset>
        <legend className="label">Also send</legend>
        <div className="row export-ticks">
          {EXTRAS.map(({ value, label }) => (
            <Checkbox
              key={value}
              label={label}
              checked={extras.includes(value)}
              onChange={(on) => onChange({ extras: toggled(extras, [value], on) })}
            />
          ))}
        </div>
      </fieldset>
      <fieldset>
        <legend className="label">Text that Throughline wrote ({counted(generatedWords, "word")})</legend>
        <div className="row export-ticks">
          <Checkbox
            label="Mark those passages"
            checked={markGenerated}
            onChange={(markGenerated) => onChange({ markGenerated })}
          />
          <Checkbox
            label="Add a note with their share"
            checked={disclose}
            onChange={(disclose) => onChange({ disclose })}
          />
        </div>
      </fieldset>
    </>
  );
}

function Leftovers({ leftovers }: ExportPlan) {
  if (leftovers.length === 0) return null;
  return (
    <section className="export-leftovers stack tight" aria-label="Leftovers">
      <Notice failure>
        {counted(leftovers.length, "TK or [bracket]", "TKs or [brackets]")} would go out with the text.
      </Notice>
      <ul className="stack tight">
        {leftovers.slice(0, MOST_LEFTOVERS).map(({ place, text, context }, index) => {
          const at = context.indexOf(text);
          return (
            <li key={index}>
              <p className="caption truncate">{place}</p>
              <p className="quotation">
                {at < 0
                  ? context
                  : [context.slice(0, at), <mark key="found">{text}</mark>, context.slice(at + text.length)]}
              </p>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

const save = ({ folder, title }: Project, choices: ExportChoices, job: Job<string>) =>
  saveAs(safeName(title), choices.format, (file, replace) =>
    ask("exchange.export", { folder, file, choices, replace }, job),
  );

export function ExportDialog({ project, onClose }: { project: Project; onClose: () => void }) {
  const [choices, setChoices] = useState(() => rememberedChoices(project.settings.exportChoices));
  const onChange = (changes: Partial<ExportChoices>) => setChoices((old) => ({ ...old, ...changes }));
  const { without, firstWords, extras, format } = choices;
  const { value: plan, problem } = useAnswer("exchange.plan", {
    folder: project.folder,
    choices: { without, firstWords, extras },
  });
  const work = useJob<void>();

  async function submit(job: Job<string>) {
    const exported = await save(project, format === "docx" ? choices : { ...choices, trackSince: null }, job);
    if (!exported) return;
    const { words, file, warnings } = exported;
    onClose();
    announce(
      [`Exported ${counted(words, "word")} to ${fileNameOf(file)}${withExtras(exported)}.`, ...warnings].join(" "),
      {
        failure: warnings.length > 0,
      },
    );
  }

  const failure = work.problem ?? problem;
  return (
    <Dialog
      title="Export"
      size="large"
      onClose={() => onClose()}
      onSubmit={() => work.busy || work.run("Exporting…", submit)}
      actions={
        <>
          <div className="grow">
            <Notice failure={Boolean(failure)}>
              {failure ??
                work.progress ??
                (plan && `${counted(plan.words, "word")} in ${counted(plan.scenes, "scene")}${withExtras(plan)}`)}
            </Notice>
          </div>
          <Button onClick={() => onClose()}>Cancel</Button>
          <Button kind="primary" type="submit" disabled={work.busy || plan?.scenes === 0}>
            {work.busy ? "Exporting…" : "Export…"}
          </Button>
        </>
      }
    >
      <div className="export-columns">
        <div className="stack export-look">
          <Segmented
            label="Format"
            value={choices.format}
            options={FORMATS}
            onChange={(format) => onChange({ format })}
          />
          <LookFields choices={choices} onChange={onChange} author={project.settings.author} />
          {format === "docx" && <TrackChanges folder={project.folder} choices={choices} onChange={onChange} />}
          <Extras
            choices={choices}
            onChange={onChange}
            generatedWords={plan?.generatedWords ?? project.generatedWords}
          />
        </div>
        <div className="stack export-contents">
          <ScenePicker items={project.manuscript} choices={choices} onChange={onChange} />
          <Field
            label="Stop after this many words"
            hint="For a sample. It ends with a whole sentence."
            placeholder="No limit"
            inputMode="numeric"
            value={firstWords ?? ""}
            onChange={({ target }) =>
              onChange({ firstWords: Number(target.value.replace(/\D/g, "").slice(0, 9)) || null })
            }
          />
          {plan && <Leftovers {...plan} />}
        </div>
      </div>
    </Dialog>
  );
}
