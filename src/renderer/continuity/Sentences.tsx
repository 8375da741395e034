import type { Finding, Passage } from "../../shared/continuity";
import { Citation } from "../reader";
import { focusOf } from "./findings";

export function Sentence({ label, passage }: { label?: string; passage: Passage }) {
  const { text, start, focus } = passage;
  return (
    <div className="stack tight">
      <div className="row spread caption">
        {label}
        <Citation evidence={focusOf(passage)} />
      </div>
      <blockquote className="passage soft">
        {text.slice(0, focus.start - start)}
        <mark className="conflicting">{focusOf(passage).text}</mark>
        {text.slice(focus.end - start)}
      </blockquote>
    </div>
  );
}

/** Both sides of a finding. */
export function Sentences({ finding: { earlier, later } }: { finding: Finding }) {
  return (
    <div className="sentences">
      {"sceneId" in earlier ? (
        <Sentence label="Earlier" passage={earlier} />
      ) : (
        <div className="stack tight">
          <p className="caption">In your bible</p>
          <blockquote className="passage soft">{earlier.text}</blockquote>
        </div>
      )}
      <Sentence label={"sceneId" in earlier ? "Later" : "In the manuscript"} passage={later} />
    </div>
  );
}
