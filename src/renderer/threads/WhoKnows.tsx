import { Button } from "../controls";
import { useWorkspace } from "../project";
import { Citation, useCast } from "../reader";
import { usePlot } from "./keeper";
import { nameIn, secretAskedAbout, whoKnows } from "./knowing";

/**
 * What the writer has recorded of a secret, if a question asks who knows it.
 * @param lastId The last scene that counts. Without one, the whole book does.
 */
export function WhoKnows({ question, lastId }: { question: string; lastId?: string }) {
  const workspace = useWorkspace();
  const cast = useCast();
  const { threads, scenes } = usePlot();
  const secret = secretAskedAbout(question, threads);
  if (!secret) return null;
  const read = lastId === undefined ? scenes : scenes.slice(0, scenes.findIndex(({ item }) => item.id === lastId) + 1);
  const { text, learnings } = whoKnows(secret, read, cast);
  return (
    <section className="stack tight" aria-label="Who knows">
      <h3 className="label">
        From your thread{" "}
        <Button kind="link" onClick={() => workspace.showOutline("threads", secret.id)}>
          {secret.name}
        </Button>
      </h3>
      <p className="passage" role="status">
        {text}
      </p>
      {learnings.map(({ mark: { id, who, words }, scene }) => (
        <div key={id} className="stack tight">
          <b>{nameIn(cast, who)}</b>
          {words && <blockquote className="quotation">{words.text}</blockquote>}
          <Citation evidence={{ sceneId: scene.item.id, start: words?.start ?? 0, text: words?.text ?? "" }} />
        </div>
      ))}
    </section>
  );
}
