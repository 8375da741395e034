import type { ComponentType } from "react";
import { type Command, group } from "../commands";
import type { Workspace } from "../project";
import { Clues, Threads } from "../threads";
import { Pace, Voices } from "../voices";
import { Cards } from "./Cards";

interface Tab {
  tab: Workspace["state"]["outlineTab"];
  label: string;
  Content: ComponentType;
}

export const TABS: Tab[] = [
  { tab: "cards", label: "Cards", Content: Cards },
  { tab: "threads", label: "Threads", Content: Threads },
  { tab: "clues", label: "Clues", Content: Clues },
  { tab: "voices", label: "Voices", Content: Voices },
  { tab: "pace", label: "Pace", Content: Pace },
];

export const outlineCommands = (workspace: Workspace): Command[] =>
  TABS.flatMap(({ tab, label }) => group("View", "outline", [label, () => workspace.showOutline(tab)]));
