import { grouped, sum } from "../../shared/lists";
import type { PaceStretch } from "../../shared/voices";
import { counted, figure, Notice } from "../controls";
import { useProject } from "../project";
import { NothingRead, useBookAnswer } from "../reader";
import { type Bar, PaceChart } from "./PaceChart";

const percent = (share: number) => `${Math.round(100 * share)}%`;
const inWords = (count: number) => counted(Math.round(count), "word");

function topOf(bars: Bar[]) {
  const value = Math.max(1, ...bars.map((bar) => bar.value));
  return { value, label: inWords(value) };
}

/** Speech against narration, and the lengths of scenes and of sentences, along the book. */
export function Pace() {
  const outline = useProject((state) => state.outline);
  const { value: stretches, problem, loading } = useBookAnswer("book.pace", {});
  if (!stretches) return <NothingRead problem={problem} loading={loading} />;
  if (stretches.length === 0) return <Notice>The book’s pace is charted here as you write.</Notice>;

  const total = (count: Exclude<keyof PaceStretch, "opening">, some = stretches) => sum(some.map((one) => one[count]));
  const speech = stretches.map(({ opening, words, spokenWords }) => {
    const value = spokenWords / (words || 1);
    return { opening, words, value, caption: `${percent(value)} speech` };
  });
  const sentences = stretches.map(({ opening, words, sentences }) => {
    const value = words / sentences;
    return { opening, words, value, caption: `${inWords(value)} a sentence` };
  });
  const scenes = grouped(stretches, ({ opening }) => opening.sceneId).map((own) => {
    const { opening } = own[0]!;
    const value = outline.get(opening.sceneId)?.item.words ?? 0;
    return { opening, words: total("words", own), value, caption: inWords(value) };
  });
  const lengths = scenes.map(({ value }) => value);
  const range = `from ${figure(Math.min(...lengths))} to ${inWords(Math.max(...lengths))}`;

  return (
    <div className="stack pace">
      <PaceChart
        title="Speech against narration"
        summary={`Speech is ${percent(total("spokenWords") / (total("words") || 1))} of the book.`}
        bars={speech}
        top={{ value: 1, label: "Speech" }}
        rest="narration"
      />
      <PaceChart
        title="Length of scenes"
        summary={scenes.length > 1 ? `The scenes run ${range}.` : `The one scene has ${inWords(lengths[0]!)}.`}
        bars={scenes}
        top={topOf(scenes)}
      />
      <PaceChart
        title="Length of sentences"
        summary={`A sentence has ${inWords(total("words") / total("sentences"))} on average.`}
        bars={sentences}
        top={topOf(sentences)}
      />
    </div>
  );
}
