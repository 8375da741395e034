import { CircleMinus, X } from "lucide-react";
import type { CastMention } from "../../shared/bible";
import type { BookGraph } from "../../shared/book";
import type { GraphLink } from "../../shared/story";
import { attempt, Button, IconButton } from "../controls";
import { askWho, pin, strikeFact } from "../corrections";
import { useWorkspace } from "../project";
import { Citation, listed, type Member, memberOf, useBookAnswer, useCast } from "../reader";
import { wordsOf } from "./links";

const OTHERS_OFFERED = 2;

export function describe({ kind, status, source, claimedBy }: GraphLink): { heading: string; reason: string } {
  if (kind === "goal") return { heading: "Unmet goal", reason: "You asked for this, and it has not happened yet." };
  if (kind === "inferred") {
    return { heading: "Inferred", reason: `The story does not say so. It comes from ${source ?? "commonsense"}.` };
  }
  if (status === "negated") return { heading: "Denied", reason: "The story says that this is not so." };
  if (status === "unreal") return { heading: "Imagined", reason: "It is only wished, planned, feared or asked." };
  if (claimedBy) return { heading: "Claimed", reason: `${claimedBy} says so, and the narrator does not.` };
  return { heading: "Stated fact", reason: "A reader believes it from this sentence on." };
}

/** The reader's answer for a pronoun, beside the likeliest others in its scene. */
function Who({ mention, cast }: { mention: CastMention; cast: Member[] }) {
  const workspace = useWorkspace();
  const guess = memberOf(cast, mention.id);
  const here = ({ appearances }: Member) => appearances[mention.sceneId] ?? 0;
  const others = listed(cast)
    .filter((one) => one !== guess && one.kind === guess?.kind && here(one))
    .sort((a, b) => here(b) - here(a));
  const question = `Who is “${mention.text}”?`;
  return (
    <div className="who" role="group" aria-label={question}>
      <p className="label">{question}</p>
      {[...(guess ? [guess] : []), ...others.slice(0, OTHERS_OFFERED)].map((one) => (
        <button
          key={one.id}
          className="cast-row row"
          aria-current={one === guess}
          onClick={() => attempt(() => pin(workspace, mention, one.name))}
        >
          <span className="truncate">{one.name}</span>
          {one === guess && <span className="caption">{mention.pinned ? "as you said" : "the reader’s guess"}</span>}
        </button>
      ))}
      <button className="cast-row row" onClick={() => attempt(() => askWho(workspace, mention))}>
        Someone else…
      </button>
    </div>
  );
}

/** One link, the sentence that it rests on, and the ways to correct it. */
export function Inspector({ graph, link, onClose }: { graph: BookGraph; link: GraphLink; onClose: () => void }) {
  const workspace = useWorkspace();
  const cast = useCast();
  const { heading, reason } = describe(link);
  const { evidence } = link;
  const strikes = graph.strikes?.[link.id];
  const subject = memberOf(cast, link.from);
  const mentions = useBookAnswer("book.mentions", evidence && { sceneId: evidence.sceneId }).value ?? [];
  const inSentence = mentions.filter(
    ({ sceneId, start, end }) => sceneId === evidence?.sceneId && evidence.start <= start && end <= evidence.end,
  );
  const pronouns = [link.from, link.to].flatMap((id) => {
    const own = inSentence.filter((mention) => mention.id === id);
    return own.every(({ form }) => form === "pronoun") ? own.slice(0, 1) : [];
  });
  return (
    <aside className="panel wide inspector" aria-label={heading} data-pane>
      <div className="panel-heading row">
        <h2 className="heading">{heading}</h2>
        <IconButton icon={X} label="Close the panel" onClick={onClose} />
      </div>
      <div className="panel-body stack">
        <p className="fact">{wordsOf(graph, link)}</p>
        {evidence && (
          <>
            <div className="row spread caption">
              Evidence
              <Citation evidence={evidence} />
            </div>
            <blockquote className="passage evidence">{evidence.text}</blockquote>
          </>
        )}
        <p className="soft">{reason}</p>
        {pronouns.length > 0 && (
          <section className="stack correcting" aria-label="Correct this fact">
            <div>
              <h3 className="heading">Correct this fact</h3>
              <p className="caption">This changes what the reader believes, never your text.</p>
            </div>
            {pronouns.map((mention) => (
              <Who key={mention.start} mention={mention} cast={cast} />
            ))}
          </section>
        )}
      </div>
      {strikes && subject && (
        <div className="panel-foot">
          <Button
            kind="quiet"
            icon={CircleMinus}
            onClick={() => attempt(() => (strikeFact(workspace, subject, strikes), onClose()))}
          >
            This isn’t a fact at all
          </Button>
        </div>
      )}
    </aside>
  );
}
