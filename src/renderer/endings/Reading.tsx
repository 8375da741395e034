import { Fragment } from "react";
import type { TreeSentence } from "../../shared/endings";
import { at } from "../../shared/lists";
import { useChosen } from "./proposer";
import { sentenceUnder } from "./waiting";

const LAST_SENTENCES = 4;

/** The sentence that the ending leans on, the story's last few, and the ending after them. */
export function Reading({ tree }: { tree: TreeSentence[] }) {
  const ending = useChosen();
  const leaned = ending && sentenceUnder(tree, ending);
  const shown = [...tree.keys()].filter((index) => index === leaned || index >= tree.length - LAST_SENTENCES);
  const paragraphs: number[][] = [];
  for (const index of shown) {
    if (at(tree, index).startsParagraph || !shown.includes(index - 1)) paragraphs.push([]);
    paragraphs.at(-1)?.push(index);
  }

  return (
    <section className="reads" aria-labelledby="how-it-reads" tabIndex={0}>
      <h2 id="how-it-reads" className="label">
        How it reads
      </h2>
      <div className="reads-prose">
        {paragraphs.map((paragraph) => (
          <p key={paragraph[0]}>
            {paragraph.map((index) => (
              <Fragment key={index}>
                <sup>{index + 1}</sup>
                {index === leaned ? <mark>{at(tree, index).text}</mark> : at(tree, index).text}{" "}
                {index < tree.length - 1 && !shown.includes(index + 1) && <span className="faint">[…]</span>}
              </Fragment>
            ))}
          </p>
        ))}
        {ending && <p className="proposed">{ending.text}</p>}
      </div>
    </section>
  );
}
