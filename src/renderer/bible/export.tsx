import { useState } from "react";
import { ask } from "../bridge";
import { Button, Checkbox, Dialog, showDialog } from "../controls";
import { saveFile } from "../exchange";
import { citationOf, type Workspace } from "../project";
import { castWith, listed } from "../reader";
import { bibleAsMarkdown } from "./markdown";

const CHOICES = {
  withDeeds: "Everything else, such as what each one does",
  withMinor: "Minor entries",
  withPrivate: "Private notes",
};
type Choices = Record<keyof typeof CHOICES, boolean>;

function ChoicesDialog({ close }: { close: (choices?: Choices) => void }) {
  const [choices, setChoices] = useState<Choices>({ withDeeds: false, withMinor: false, withPrivate: false });
  return (
    <Dialog
      title="Export the bible"
      onClose={() => close()}
      onSubmit={() => close(choices)}
      actions={
        <Button kind="primary" type="submit">
          Export as Markdown…
        </Button>
      }
    >
      <p className="soft">Each page has its names, picture, notes, sheet and ties. Include as well:</p>
      {(Object.keys(CHOICES) as (keyof Choices)[]).map((key) => (
        <Checkbox
          key={key}
          label={CHOICES[key]}
          checked={choices[key]}
          onChange={(is) => setChoices({ ...choices, [key]: is })}
        />
      ))}
    </Dialog>
  );
}

/** It waits for the whole book to be read. */
export async function exportBible({ project }: Workspace): Promise<void> {
  const choices = await showDialog<Choices>((close) => <ChoicesDialog close={close} />);
  if (!choices) return;
  await saveFile(project, "bible", "md", async () => {
    const { folder, state } = project;
    const { title, bibleEntries } = state.project;
    const everyone = castWith((await ask("book.bible", { folder })).cast, bibleEntries);
    const cast = listed(everyone).filter(({ minor }) => !minor || choices.withMinor);
    const asked = { folder, ids: cast.map(({ id }) => id) };
    const [pages, sheets] = [await ask("book.pages", asked), await ask("book.sheets", asked)];
    return {
      text: bibleAsMarkdown({
        title,
        cast,
        pages,
        sheets,
        cite: (id) => citationOf(state.outline.get(id)),
        ...choices,
      }),
    };
  });
}
