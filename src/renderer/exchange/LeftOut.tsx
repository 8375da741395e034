import type { ImportPreview } from "../../shared/exchange";
import { capitalised, counted } from "../controls";
import { listed } from "./wording";

const MOST_LISTED = 100;

/** What an import leaves out, with the first words of each passage. */
export function LeftOut({ leftOut, omissions }: ImportPreview) {
  const summary = `Left out: ${listed(leftOut)}.`;
  if (omissions.length === 0) return leftOut.length > 0 && <p>{summary}</p>;
  return (
    <details className="import-left-out">
      <summary>{summary}</summary>
      <ul className="stack tight" aria-label="Left out" tabIndex={0}>
        {omissions.slice(0, MOST_LISTED).map(({ why, words, opening }, index) => (
          <li key={index}>
            {capitalised(why)}, {counted(words, "word")}
            <p className="quotation truncate">{opening}</p>
          </li>
        ))}
        {omissions.length > MOST_LISTED && <li>And {counted(omissions.length - MOST_LISTED, "other passage")}.</li>}
      </ul>
    </details>
  );
}
