import { ChevronDown, Plus, Waypoints } from "lucide-react";
import type { EntityKind } from "../../shared/story";
import { attempt, Button, IconButton, Menu, type MenuEntry } from "../controls";
import {
  addAlias,
  changeKind,
  forget,
  mergeInto,
  narrates,
  removeAlias,
  rename,
  renameInBible,
  splitOff,
} from "../corrections";
import { showInGraph } from "../graph";
import { useWorkspace } from "../project";
import { KINDS, type Member } from "../reader";
import { toggleNarrator } from "./narrator";

const action = (label: string, run: () => unknown) => ({ label, run: () => attempt(run) });

/** A member's kind and names, and the ways to correct them. */
export function Heading({ member }: { member: Member }) {
  const workspace = useWorkspace();
  const kinds: MenuEntry[] = (Object.keys(KINDS) as EntityKind[]).map((kind) => ({
    ...action(KINDS[kind].one, () => kind === member.kind || changeKind(workspace, member, kind)),
    checked: kind === member.kind,
  }));
  const aliasMenu = (alias: string) => [
    action(`Split off: this is not ${member.name}`, () => splitOff(workspace, member, alias)),
    action("Use as the main name", () => renameInBible(workspace, member, alias)),
    ...(member.entry?.aliases.includes(alias) ? [action("Remove", () => removeAlias(workspace, member, alias))] : []),
  ];
  const narrating = {
    ...action("Narrates the book", () => toggleNarrator(workspace, member)),
    checked: narrates(member.entry),
  };
  const more: MenuEntry[] = [
    ...(member.kind === "character" ? [narrating] : []),
    ...(member.entry ? [action("Delete my notes and corrections", () => forget(workspace, member))] : []),
  ];
  return (
    <header>
      <Menu label="Kind" align="start" entries={kinds}>
        <button className="row label" aria-label={`Kind: ${KINDS[member.kind].one}`}>
          {KINDS[member.kind].one} <ChevronDown aria-hidden />
        </button>
      </Menu>
      <div className="row entry-name">
        <h1 className="sheet-title">{member.name}</h1>
        <div className="row entry-actions">
          <Button kind="quiet" onClick={() => attempt(() => rename(workspace, member))}>
            Rename…
          </Button>
          <Button kind="quiet" onClick={() => attempt(() => mergeInto(workspace, member))}>
            Merge…
          </Button>
          <Button kind="quiet" icon={Waypoints} onClick={() => showInGraph(workspace, member)}>
            Show in graph
          </Button>
          {more.length > 0 && <Menu label="More" entries={more} />}
        </div>
      </div>
      <div className="row aliases" role="group" aria-label="Other names">
        <span className="caption">{member.aliases.length > 0 ? "Also called" : "No other names"}</span>
        {member.aliases.map((alias) => (
          <Menu key={alias} label={alias} align="start" entries={aliasMenu(alias)}>
            <button className="alias">{alias}</button>
          </Menu>
        ))}
        <IconButton icon={Plus} label="Add a name" onClick={() => attempt(() => addAlias(workspace, member))} />
      </div>
    </header>
  );
}
