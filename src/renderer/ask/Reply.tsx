import { useState } from "react";
import type { FoundPassage } from "../../shared/ask";
import type { Evidence } from "../../shared/story";
import { counted, Notice } from "../controls";
import { showModels } from "../models";
import { citationOf, type Entry, useProject, useWorkspace } from "../project";
import { Citation } from "../reader";
import { WhoKnows } from "../threads";
import { askerOf, type Inquiry } from "./asker";
import { Synopses } from "./Synopses";

function Claim({ text, evidence, className }: { text: string; evidence: Evidence; className?: string }) {
  return (
    <>
      <p className={className}>{text}</p>
      <blockquote className="quotation ask-words">{evidence.text}</blockquote>
      <Citation evidence={evidence} />
    </>
  );
}

function Passage({ passage: { text, start, nearest } }: { passage: FoundPassage }) {
  const [isWhole, setWhole] = useState(false);
  return (
    <li className="stack tight ask-passage">
      <blockquote className="quotation ask-words">
        {isWhole && text.slice(0, nearest.start - start)}
        {isWhole ? <mark>{nearest.text}</mark> : nearest.text}
        {isWhole && text.slice(nearest.end - start)}
      </blockquote>
      <div className="row spread">
        <Citation evidence={nearest} />
        {text !== nearest.text && (
          <button className="caption ask-more" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
            {isWhole ? "Show less" : "Show more"}
          </button>
        )}
      </div>
    </li>
  );
}

/** The citation under an answer names the scene too. */
const placeOf = (scene: Entry | undefined) =>
  scene?.parent?.number ? `chapter ${scene.parent.number}` : `“${citationOf(scene)}”`;

/** The answer, or why there is none. */
function Verdict({ inquiry: { found, answer, isBusy, problem, upTo } }: { inquiry: Inquiry }) {
  const asker = askerOf(useWorkspace());
  const exact = found?.exact;
  const place = useProject(({ outline }) => placeOf(outline.get(exact?.evidence.sceneId ?? "")));
  const again = { label: "Try again", run: () => asker.ask() };
  if (problem)
    return (
      <Notice failure action={again}>
        {problem}
      </Notice>
    );
  if (!found) return <Notice>Searching the book…</Notice>;
  if (found.scope?.ids.length === 0) return <Notice>The book has no such part{upTo && " so far"}.</Notice>;
  // A synopsis would tell what follows the caret.
  if (found.scope?.asksWhatHappens) return <Synopses ids={found.scope.ids.filter((id) => id !== upTo)} />;
  if (found.passages.length === 0) return <Notice>Nothing {upTo ? "so far" : "in the book"} has those words.</Notice>;
  const claim = exact ? { ...exact, text: `${exact.text} in ${place}.` } : answer?.kind === "answered" && answer;
  if (claim)
    return (
      <section className="stack tight ask-answer" aria-label="Answer" role="status">
        <Claim text={claim.text} evidence={claim.evidence} className="ask-said" />
      </section>
    );
  if (isBusy)
    return <Notice action={{ label: "Stop", run: () => asker.stop() }}>Looking for an answer in these…</Notice>;
  if (answer?.kind === "unsaid") return <Notice>The book does not say, in the passages that were found.</Notice>;
  if (answer?.kind === "no-writer")
    return (
      <Notice action={{ label: "Models…", run: showModels }}>
        With a large writing model or a server, a short answer comes too.
      </Notice>
    );
  if (answer?.kind === "no-judge")
    return <Notice action={{ label: "Models…", run: showModels }}>An answer needs the judge, which checks it.</Notice>;
  return null;
}

export function Reply({ inquiry }: { inquiry: Inquiry }) {
  const asker = askerOf(useWorkspace());
  const { passages = [], lines = [], unread = 0, scope } = inquiry.found ?? {};
  const caretScene = useProject(({ outline }) => outline.get(inquiry.upTo ?? ""));
  return (
    <>
      {inquiry.upTo && <p className="caption">Asked at the caret in {placeOf(caretScene)}.</p>}
      {unread > 0 && (
        <Notice action={{ label: "Ask again", run: () => asker.ask() }}>
          The reader has {counted(unread, "scene")} still to read, so this is from the rest.
        </Notice>
      )}
      {inquiry.found && scope?.ids.length !== 0 && (
        <WhoKnows question={inquiry.question} lastId={scope?.ids.at(-1) ?? inquiry.upTo} />
      )}
      <Verdict inquiry={inquiry} />
      {lines.length > 0 && (
        <section aria-label="From the sheets">
          <h3 className="label">From the sheets</h3>
          <ul>
            {lines.map((line) => (
              <li key={line.text} className="stack tight ask-passage">
                <Claim {...line} />
              </li>
            ))}
          </ul>
        </section>
      )}
      {passages.length > 0 && (
        <section aria-label="Passages">
          <h3 className="label">{scope?.asksWhatHappens ? "Key sentences" : "Passages"}</h3>
          <ol>
            {passages.map((passage) => (
              <Passage key={`${passage.sceneId} ${passage.nearest.start}`} passage={passage} />
            ))}
          </ol>
        </section>
      )}
    </>
  );
}
