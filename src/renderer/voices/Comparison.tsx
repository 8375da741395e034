import type { Evidence } from "../../shared/story";
import type { Voice } from "../../shared/voices";
import { attempt, counted, Notice } from "../controls";
import { citationOf, useProject, useWorkspace } from "../project";
import { quoted, useBookAnswer } from "../reader";
import { describeUse, ROWS, verdictOf } from "./wording";

function Example({ evidence }: { evidence: Evidence }) {
  const workspace = useWorkspace();
  const title = useProject(({ outline }) => citationOf(outline.get(evidence.sceneId)));
  return (
    <button
      className="quotation voice-example"
      title={`Go to this sentence in ${title}`}
      onClick={() => attempt(() => workspace.reveal(evidence.sceneId, evidence))}
    >
      {quoted(evidence.text)}
    </button>
  );
}

function Favoured({ voice, other }: { voice: Voice; other: Voice }) {
  const { favoured } = voice;
  if (favoured.length === 0) return <p className="soft">No word stands out.</p>;
  return (
    <ul className="stack">
      {favoured.map((one) => (
        <li key={one.word}>
          <p className="row favoured">
            <span className="passage">{one.word}</span>
            <span className="caption">{describeUse(one, voice, other)}</span>
          </p>
          <Example evidence={one.example} />
        </li>
      ))}
    </ul>
  );
}

/** @param otherId Null for everyone else. */
export function Comparison({ id, otherId, names }: { id: string; otherId: string | null; names: [string, string] }) {
  const { value, problem } = useBookAnswer("book.voices", { id, otherId });
  if (!value) return <Notice failure={Boolean(problem)}>{problem ?? "Comparing…"}</Notice>;
  const { voices } = value;
  return (
    <section className="stack" aria-label="Comparison">
      <p className="lead" role="status">
        {verdictOf(value, [names[0], otherId === null ? "everyone else" : names[1]])}
      </p>
      <table className="voice-table">
        <thead>
          <tr>
            <td />
            {voices.map(({ sentences }, at) => (
              <th key={at} scope="col">
                <b>{names[at]}</b> <span className="caption">{counted(sentences, "sentence")}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ROWS.map(({ label, figureOf, exampleOf }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {voices.map((voice, at) => {
                const example = exampleOf(voice);
                return (
                  <td key={at}>
                    <p>{figureOf(voice)}</p>
                    {example && <Example evidence={example} />}
                  </td>
                );
              })}
            </tr>
          ))}
          <tr>
            <th scope="row">Favoured words</th>
            {voices.map((voice, at) => (
              <td key={at}>
                <Favoured voice={voice} other={voices[1 - at]!} />
              </td>
            ))}
          </tr>
        </tbody>
      </table>
    </section>
  );
}
