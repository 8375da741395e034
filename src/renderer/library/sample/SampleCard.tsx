import { ArrowRight } from "lucide-react";
import { bookScenes, ProjectContent } from "../../../shared/project";
import { plainText } from "../../../shared/prose";
import { countWords } from "../../../shared/words";
import { attempt, Button, counted } from "../../controls";
import { openSample } from "../actions";
import { SAMPLE } from "./story";

const WORDS = bookScenes(ProjectContent.parse(SAMPLE).manuscript).reduce(
  (sum, { prose }) => sum + countWords(plainText(prose)),
  0,
);

/** A patch of honeycomb, by each cell's column and row. */
const CELLS = Array.from({ length: 18 }, (_, index) => ({ column: index % 6, row: Math.floor(index / 6) }));

export function SampleCard() {
  return (
    <section className="sample" aria-label="Sample story">
      <div className="cover" aria-hidden>
        {SAMPLE.title}
        <svg viewBox="0 0 150 72">
          {CELLS.map(({ column, row }, index) => (
            <path
              key={index}
              d={`M${column * 28 + (row % 2) * 14 - 4} ${row * 24 + 2}l14 8v16l-14 8l-14 -8v-16z`}
              opacity={0.3 + row * 0.25}
            />
          ))}
        </svg>
      </div>
      <div className="stack tight grow">
        <p className="caption">Sample story · {counted(WORDS, "word")}</p>
        <h2>{SAMPLE.title}</h2>
        <p className="passage soft">
          <i>“Her father had built the wall in a single summer, nineteen years ago. He never said why.”</i>
        </p>
        <p className="soft grow">Four short scenes, a letter that nobody has found, and room for your ending.</p>
        <div className="row">
          <Button onClick={() => attempt(openSample)}>
            Open the sample <ArrowRight aria-hidden />
          </Button>
          <span className="caption">You get your own copy to change.</span>
        </div>
      </div>
    </section>
  );
}
