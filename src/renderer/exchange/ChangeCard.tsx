import { memo } from "react";
import type { Change } from "../../shared/exchange";
import { BLOCK_GAP, type Prose } from "../../shared/prose";
import { textOfRuns, tidy } from "../../shared/runs";
import { Notice, Segmented } from "../controls";
import { WordDiff } from "../history";
import { optionsOf } from "./wording";

const VERDICTS = optionsOf({ take: "Take", leave: "Leave" });
const KINDS: Record<Change["kind"], string> = {
  edit: "",
  comment: "On a heading, or on no words",
  move: "Moves",
  "new-chapter": "A new chapter",
  "cut-chapter": "Cut: taking this moves the chapter to the bin",
  heading: "The chapter’s title",
  "new-scene": "A new scene",
  "cut-scene": "Cut: taking this moves the scene to the bin",
};

/** A diff compares plain text, so `withSigns` spells the emphasis out. */
function textOf(prose: Prose, withSigns: boolean): string {
  const paragraphs = prose.map(({ kind, runs }) => {
    if (kind === "break") return "* * *";
    if (!withSigns) return textOfRuns(runs);
    const signed = tidy(runs.map(({ text, italic, bold }) => ({ text, italic, bold }))).map(
      ({ text, italic, bold }) => {
        const slanted = italic ? `_${text}_` : text;
        return bold ? `**${slanted}**` : slanted;
      },
    );
    return (kind === "quote" ? "> " : "") + signed.join("");
  });
  return paragraphs.join(BLOCK_GAP);
}

/** All that is set in some way other than as plain prose. */
function settingOf(prose: Prose): string {
  const runs = prose.flatMap((block) => block.runs);
  const quotations = prose.filter(({ kind }) => kind === "quote").length;
  return [
    textOfRuns(runs.filter(({ italic }) => italic)),
    textOfRuns(runs.filter(({ bold }) => bold)),
    quotations,
  ].join("\n");
}

interface ChangeProps {
  change: Change;
  index: number;
  taken: boolean;
  onDecide: (index: number, taken: boolean) => void;
}

export const ChangeCard = memo(function ChangeCard({ change, index, taken, onDecide }: ChangeProps) {
  const { kind, place, before, after, comments, to, caution } = change;
  const withSigns = kind === "edit" && settingOf(before) !== settingOf(after);
  const wordsUnder = (id: string) =>
    textOfRuns(after.flatMap(({ runs }) => runs.filter((run) => run.comments?.includes(id))));
  return (
    <li className={taken ? "copy-change stack" : "copy-change stack left"}>
      <div className="row spread">
        <p className="label truncate">
          {[place, to ? `${KINDS[kind]} ${to}` : KINDS[kind]].filter(Boolean).join(" · ")}
        </p>
        <Segmented
          label={`Change ${index + 1}`}
          value={taken ? "take" : "leave"}
          options={VERDICTS}
          onChange={(verdict) => onDecide(index, verdict === "take")}
        />
      </div>
      {caution && <Notice>{caution}</Notice>}
      {before.length + after.length > 0 && (
        <WordDiff before={textOf(before, withSigns)} after={textOf(after, withSigns)} />
      )}
      {withSigns && <p className="caption">The signs stand for _italics_, **bold** and a &gt; quotation.</p>}
      {comments.map(({ id, author, text }) => (
        <div key={id} className="copy-comment">
          <p className="quotation truncate">{wordsUnder(id)}</p>
          <p>
            <b>{author || "Comment"}</b> {text}
          </p>
        </div>
      ))}
    </li>
  );
});
