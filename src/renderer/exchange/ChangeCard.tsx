import { memo } from "react";
import type { Change } from "../../shared/exchange";
import { plainText, type Prose } from "../../shared/prose";
import { Segmented } from "../controls";
import { WordDiff } from "../history";
import { optionsOf } from "./wording";

const VERDICTS = optionsOf({ take: "Take", leave: "Leave" });
const KINDS = { edit: "", "new-scene": "A new scene", "cut-scene": "Cut: taking this moves the scene to the bin" };

const wordsOf = (prose: Prose) =>
  plainText(prose.map((block) => (block.kind === "break" ? { ...block, runs: [{ text: "* * *" }] } : block)));
const formOf = (prose: Prose) =>
  prose
    .map(({ kind, runs }) => [
      kind,
      ...runs.filter((run) => run.italic ?? run.bold).map(({ text, italic, bold }) => [text, italic, bold]),
    ])
    .join();

/** Some prose as it is set, with the words that carry a comment marked. */
function Setting({ label, prose }: { label?: string; prose: Prose }) {
  return (
    <div className="copy-setting">
      {label && <p className="caption">{label}</p>}
      {prose.map(({ kind, runs }, index) => (
        <p key={index} className={`passage ${kind}`}>
          {runs.map(({ text, italic, bold, comments }, at) => (
            <span key={at} className={`${italic ? "italic" : ""} ${bold ? "bold" : ""}`}>
              {comments ? <mark>{text}</mark> : text}
            </span>
          ))}
        </p>
      ))}
    </div>
  );
}

interface ChangeProps {
  change: Change;
  index: number;
  taken: boolean;
  onDecide: (index: number, taken: boolean) => void;
}

export const ChangeCard = memo(function ChangeCard({ change, index, taken, onDecide }: ChangeProps) {
  const { kind, place, before, after, comments } = change;
  const [old, next] = [wordsOf(before), wordsOf(after)];
  return (
    <li className={taken ? "copy-change stack" : "copy-change stack left"}>
      <div className="row spread">
        <p className="label truncate">{[place, KINDS[kind]].filter(Boolean).join(" · ")}</p>
        <Segmented
          label={`Change ${index + 1}`}
          value={taken ? "take" : "leave"}
          options={VERDICTS}
          onChange={(verdict) => onDecide(index, verdict === "take")}
        />
      </div>
      {old !== next ? (
        <WordDiff before={old} after={next} />
      ) : formOf(before) === formOf(after) ? (
        <Setting prose={after} />
      ) : (
        <>
          <Setting label="Yours" prose={before} />
          <Setting label="The copy has the same words, set differently" prose={after} />
        </>
      )}
      {comments.map(({ author, text }, at) => (
        <p key={at} className="copy-comment">
          <b>{author || "Comment"}</b> {text}
        </p>
      ))}
    </li>
  );
});
