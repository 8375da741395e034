import type { CSSProperties, KeyboardEvent } from "react";
import type { StoryGraph } from "../../shared/story";
import { Keys } from "../controls";
import { citationOf, useProject } from "../project";
import { Chapters } from "./Chapters";

/** @param read How many of the story's sentences the reader has read. */
export function Timeline(props: { scenes: StoryGraph["scenes"]; read: number; onChange: (read: number) => void }) {
  const { onChange } = props;
  const outline = useProject((state) => state.outline);
  let total = 0;
  const scenes = props.scenes
    .filter(({ sentences }) => sentences > 0)
    .map((scene) => ({ ...scene, end: (total += scene.sentences) }));
  const read = Math.min(props.read, total);
  const current = scenes.find(({ end }) => end >= read);
  if (!current) return null;
  const title = citationOf(outline.get(current.id));
  const place = `sentence ${read - current.end + current.sentences} of ${current.sentences}`;

  function onKeyDown(event: KeyboardEvent) {
    if (!event.shiftKey || !event.key.startsWith("Arrow")) return;
    event.preventDefault();
    const isBack = event.key === "ArrowLeft" || event.key === "ArrowDown";
    onChange(
      isBack
        ? (scenes.findLast(({ end }) => end < read)?.end ?? 1)
        : (scenes.find(({ end }) => end > read)?.end ?? read),
    );
  }

  return (
    <div className="timeline stack">
      <div className="row">
        <p className="grow truncate soft">
          What a reader believes after <b>{title}</b>, {place}
        </p>
        <p className="row caption">
          <Keys keys="Left+Right" /> Sentence <Keys keys="Shift" /> Scene
        </p>
      </div>
      <input
        type="range"
        className="slider"
        aria-label="How far the reader has read"
        aria-valuetext={`${title}, ${place}`}
        style={{ "--read": `${(100 * (read - 1)) / (total - 1 || 1)}%` } as CSSProperties}
        min={1}
        max={total}
        value={read}
        onChange={({ target }) => onChange(target.valueAsNumber)}
        onKeyDown={onKeyDown}
      />
      <Chapters scenes={scenes.map(({ id, sentences }) => ({ id, size: sentences }))} />
    </div>
  );
}
