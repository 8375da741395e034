import { useId } from "react";
import type { ExportChoices } from "../../shared/exchange";
import { choosePath } from "../bridge";
import { attempt, Button, Field, Select } from "../controls";
import { fileNameOf, optionsOf } from "./wording";

export interface ChoicesProps {
  choices: ExportChoices;
  onChange: (changes: Partial<ExportChoices>) => void;
}

const LAYOUTS = optionsOf({
  novel: "Manuscript format: novel",
  story: "Manuscript format: short story",
  book: "Plain book",
});
const PAPERS = optionsOf({ letter: "US Letter", a4: "A4", a5: "A5", "6x9": "6 × 9 inches" });
const NUMBERINGS = optionsOf({
  "as-titled": "As they are titled",
  digits: "Chapter 7",
  words: "Chapter Seven",
  roman: "Chapter VII",
  none: "Titles without numbers",
});

function Cover({ choices: { cover }, onChange }: ChoicesProps) {
  const choose = async () => {
    const picture = await choosePath({ kind: "file", title: "Choose a cover", extensions: ["jpg", "jpeg", "png"] });
    if (picture) onChange({ cover: picture });
  };
  return (
    <div className="row">
      <Button onClick={() => attempt(choose)}>Choose a cover…</Button>
      <span className="caption truncate">{cover ? fileNameOf(cover) : "JPEG or PNG, if you have one"}</span>
      {cover && (
        <Button kind="link" onClick={() => onChange({ cover: "" })}>
          Remove
        </Button>
      )}
    </div>
  );
}

/** The choices that the chosen format has a use for. */
export function LookFields({ choices, onChange, author }: ChoicesProps & { author: string }) {
  const { format, layout, paper, numbering } = choices;
  const isManuscript = format === "docx" && layout !== "book";
  const id = useId();
  const text = (name: "author" | "penName" | "separator" | "contact") => ({
    value: choices[name],
    onChange: ({ target }: { target: { value: string } }) => onChange({ [name]: target.value }),
  });

  return (
    <>
      <div className="export-fields">
        {format === "docx" && (
          <Select label="Layout" value={layout} options={LAYOUTS} onChange={(layout) => onChange({ layout })} />
        )}
        {(format === "docx" || format === "pdf") && (
          <Select label="Paper" value={paper} options={PAPERS} onChange={(paper) => onChange({ paper })} />
        )}
      </div>
      <div className="export-fields">
        <Field label="Your name" placeholder={author} {...text("author")} />
        <Field label="Pen name" {...text("penName")} />
      </div>
      {isManuscript && (
        <div className="stack tight">
          <label className="label" htmlFor={id}>
            Address, phone and email
          </label>
          <textarea id={id} className="input" rows={3} {...text("contact")} />
        </div>
      )}
      <div className="export-fields">
        <Select
          label="Chapter headings"
          value={numbering}
          options={NUMBERINGS}
          onChange={(numbering) => onChange({ numbering })}
        />
        <Field
          label="Between scenes"
          placeholder={isManuscript ? "#" : "* * *"}
          maxLength={40}
          {...text("separator")}
        />
      </div>
      {format === "epub" && <Cover choices={choices} onChange={onChange} />}
    </>
  );
}
