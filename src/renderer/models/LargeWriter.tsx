import { ArrowDownToLine } from "lucide-react";
import type { ModelState } from "../../shared/models";
import type { Outlook } from "../../shared/providers";
import { askToConfirm, attempt, Button, counted } from "../controls";
import { dropDownload, installModels, size, toFetch } from "./store";

const waitOf = (seconds: number) =>
  seconds < 55 ? `${Math.max(10, 10 * Math.round(seconds / 10))} seconds` : counted(Math.round(seconds / 60), "minute");

export function Expected({ outlook: { hasMemory, secondsAPassage } }: { outlook: Outlook }) {
  return (
    <p className="caption">
      {hasMemory
        ? `On this computer, 200 words should take about ${waitOf(secondsAPassage)}.`
        : "It needs about 5 GB of memory, which this computer cannot spare."}
    </p>
  );
}

/** @param others What else writing needs and is not here yet. */
export function Recommendation(props: { model: ModelState; outlook: Outlook; others: ModelState[] }) {
  const { model, outlook, others } = props;
  const all = [...others, model];
  return (
    <section className="stack tight" aria-label="Recommended">
      <b>Recommended for this computer</b>
      <p className="caption">
        A larger writer drafts whole paragraphs, with dialogue, in the voice of your page. {model.title},{" "}
        {model.licence}.
      </p>
      <Expected outlook={outlook} />
      <Button icon={ArrowDownToLine} onClick={() => void installModels(all.map(({ id }) => id))}>
        {others.length > 0 ? "Get all with the larger writer" : "Get the larger writer"}, {size(toFetch(all))}
      </Button>
      {others.length > 0 && <p className="caption">Or start with the small writer, below.</p>}
    </section>
  );
}

async function confirmDrop({ id, title, spareBytes = 0 }: ModelState): Promise<void> {
  const text =
    `${title} is prepared, and works without its download of ${size(spareBytes)}. ` +
    "You would need that again only to set it up on a graphics card, or if an update has to prepare it anew.";
  if (await askToConfirm({ title: "Delete the download?", text, action: "Delete" })) await dropDownload(id);
}

/** The offer to give back the room that a prepared writer's download takes. */
export function SpareDownload({ model }: { model: ModelState }) {
  if (!model.spareBytes) return null;
  return (
    <p>
      <Button kind="link" onClick={() => attempt(() => confirmDrop(model))}>
        Delete its download, and free {size(model.spareBytes)}…
      </Button>
    </p>
  );
}
