import { useState } from "react";
import { counted, Notice } from "../controls";
import { SoFar, Stopped, useFollowing } from "../reader";
import { ReadingOrder } from "./ReadingOrder";
import { SceneInspector } from "./SceneInspector";
import { StoryOrder } from "./StoryOrder";
import { useTimeline } from "./use-timeline";

/** The scenes in story order beside reading order. */
export function TimelineView() {
  const { value: timeline, problem, loading } = useTimeline();
  const isReading = useFollowing(({ phase }) => phase === "reading");
  const failure = useFollowing((state) => state.problem) ?? problem;
  const [chosen, setChosen] = useState<string | null>(null);
  const scene = timeline?.scenes.find(({ id }) => id === chosen);
  const timed = timeline?.scenes.filter(({ when }) => when).length ?? 0;
  return (
    <>
      <main className="story-time" data-pane>
        <div className="story-time-heading">
          <h1 className="page-title">Timeline</h1>
          {timeline && timeline.scenes.length > 0 && (
            <p className="soft">
              {`A time is known for ${timed} of ${counted(timeline.scenes.length, "scene")}. `}
              What is <span className="proposed">blue and dotted</span> is proposed from the text. Choose a scene to see
              why, or to correct it.
            </p>
          )}
        </div>
        {timeline?.scenes.length ? (
          <>
            <SoFar />
            <div className="orders">
              <ReadingOrder timeline={timeline} chosen={chosen} onChoose={setChosen} />
              <StoryOrder timeline={timeline} chosen={chosen} onChoose={setChosen} />
            </div>
          </>
        ) : (
          <div className="story-time-heading">
            {failure ? (
              <Stopped problem={failure} />
            ) : (
              <Notice>{isReading || loading ? "Reading…" : "Scenes appear here as you write."}</Notice>
            )}
          </div>
        )}
      </main>
      {timeline && scene && <SceneInspector scene={scene} lanes={timeline.lanes} onClose={() => setChosen(null)} />}
    </>
  );
}
