import { create } from "zustand";
import { ask, choosePath, useAnswer } from "../bridge";
import { announce, attempt, Button, counted, Notice } from "../controls";
import { useProject } from "../project";
import type { Action } from "./use-action";

/** From this many words, a book is too much to leave on one disk without asking. */
const GROWN = 10_000;

/** Goes up with each choice, so that the offer and History never disagree. */
const useEdition = create(() => 0);

async function keepChoice(folder: string, parent: string | null) {
  const place = await ask("backups.chooseSecond", { folder, parent });
  useEdition.setState((edition) => edition + 1);
  return place;
}

/** Resolves with what was done, as a sentence, or with nothing if the writer cancels. */
async function chooseSecondPlace(folder: string): Promise<string | undefined> {
  const parent = await choosePath({ kind: "folder", title: "Choose a second place for backups, such as another disk" });
  if (!parent) return undefined;
  const { second } = await keepChoice(folder, parent);
  await ask("backups.take", { folder });
  return `This project is backed up in ${second}, and all backups will go there too.`;
}

export function SecondPlace({ folder, action, onChange }: { folder: string; action: Action; onChange: () => void }) {
  const { value } = useAnswer("backups.secondPlace", {}, useEdition());
  const change = (work: () => Promise<unknown>) => () => action.run(() => work().finally(onChange));
  if (!value) return null;
  return (
    <div className="row">
      <div className="grow">
        <p>
          {value.second
            ? "Backups also go to a second place."
            : "Backups on another disk would outlive a failure of this one."}
        </p>
        <p className="backups-location caption">{value.second}</p>
      </div>
      {value.second && (
        <Button kind="quiet" onClick={change(() => keepChoice(folder, null))}>
          Stop using it
        </Button>
      )}
      <Button onClick={change(() => chooseSecondPlace(folder))}>
        {value.second ? "Change…" : "Choose a second place…"}
      </Button>
    </div>
  );
}

/** Stands until the writer has answered, once for this computer. */
export function SecondPlaceOffer() {
  const folder = useProject(({ project }) => project.folder);
  const hasGrown = useProject(({ project }) => project.words >= GROWN && project.settings.backups);
  const { value } = useAnswer("backups.secondPlace", hasGrown ? {} : null, useEdition());
  if (!hasGrown || value?.isDecided !== false) return null;

  async function choose(): Promise<void> {
    const done = await chooseSecondPlace(folder);
    if (done) announce(done);
  }
  async function decline(): Promise<void> {
    await keepChoice(folder, null);
    announce("You can choose a second place at any time, under History and then Backups.");
  }
  return (
    <div className="offer">
      <Notice action={{ label: "No thanks", run: () => attempt(decline) }}>
        This book has passed {counted(GROWN, "word")}, and its backups are only on this computer.{" "}
        <Button kind="link" onClick={() => attempt(choose)}>
          Choose a second place
        </Button>{" "}
        ·
      </Notice>
    </div>
  );
}
