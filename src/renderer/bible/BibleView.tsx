import { Box, CircleCheck, MapPin, Plus, Share, TriangleAlert, UserRound, UsersRound } from "lucide-react";
import { useEffect } from "react";
import { ContinuityPage, ContinuityPanel, useFindings } from "../continuity";
import { attempt, Button, IconButton } from "../controls";
import { newEntry } from "../corrections";
import { isWide, useWorkspace, useWorkspaceState } from "../project";
import { CastList, listed, memberOf, NothingRead, SoFar, useCast, useChosenMember } from "../reader";
import { LooseClues, useLooseClues } from "../threads";
import { EntryPage } from "./EntryPage";
import { exportBible } from "./export";

const ICONS = { character: UserRound, group: UsersRound, place: MapPin, thing: Box };

export function BibleView() {
  const clues = useLooseClues();
  const workspace = useWorkspace();
  const cast = useCast();
  const chosen = useChosenMember(cast) ?? listed(cast).find(({ kind }) => kind === "character") ?? cast[0];
  const member = useWorkspaceState((state) => state.showsContinuity) ? undefined : chosen;
  const showsContinuity = useWorkspaceState((state) => state.showsContinuity);
  const { open } = useFindings();
  const hasPanel = useWorkspaceState((state) => open.some(({ id }) => id === state.finding));

  // The most mentioned changes as a book is read, and the page must not change under the writer.
  useEffect(() => {
    if (member && !workspace.state.member) workspace.set({ member: { id: member.id, name: member.name } });
  }, [workspace, member]);

  // A page brings its first finding with it, where the panel would not cover it.
  const own = open.filter(({ about }) => member && about?.id === member.id).map(({ id }) => id);
  const owned = JSON.stringify(own);
  useEffect(() => {
    const own = JSON.parse(owned) as string[];
    if (own[0] && isWide() && !own.includes(workspace.state.finding ?? "")) workspace.set({ finding: own[0] });
  }, [workspace, owned]);

  const rows = cast.flatMap((one) => {
    const Icon = ICONS[one.kind];
    const isFlagged = open.some(({ about }) => about?.id === one.id);
    if (one.passing && !isFlagged && one !== member) return [];
    return {
      ...{ ...one, count: one.mentions, isCurrent: one === member, minor: one.minor && !isFlagged },
      icon: <Icon aria-hidden className="faint" />,
      mark: isFlagged && (
        <TriangleAlert role="img" aria-hidden={false} aria-label="has a contradiction" className="conflict" />
      ),
    };
  });

  return (
    <>
      <nav className="sidebar" aria-label="Bible" data-pane>
        <CastList
          search="Find in the bible"
          unit="Mentions"
          rows={rows}
          onChoose={(id) => workspace.showMember(memberOf(cast, id)!)}
        >
          <button
            className="cast-row row continuity-row"
            aria-current={showsContinuity}
            onClick={() => workspace.showContinuity()}
          >
            {open.length > 0 ? (
              <TriangleAlert aria-hidden className="conflict" />
            ) : (
              <CircleCheck aria-hidden className="faint" />
            )}
            Continuity
            <span className="caption">{open.length > 0 && `${open.length} open`}</span>
          </button>
        </CastList>
        <div className="row spread bible-foot">
          <Button kind="quiet" icon={Plus} onClick={() => attempt(() => newEntry(workspace))}>
            New entry
          </Button>
          <IconButton icon={Share} label="Export the bible" onClick={() => attempt(() => exportBible(workspace))} />
        </div>
      </nav>
      <main className="bible" data-pane>
        {member && <SoFar />}
        {member || showsContinuity ? (
          <div key={member?.name} className="sheet-scroller">
            {member ? (
              <EntryPage member={member} cast={cast} />
            ) : (
              <ContinuityPage clues={{ count: clues.length, rows: <LooseClues /> }} />
            )}
          </div>
        ) : (
          <NothingRead />
        )}
      </main>
      {hasPanel && <ContinuityPanel onClose={() => workspace.set({ finding: null })} />}
    </>
  );
}
