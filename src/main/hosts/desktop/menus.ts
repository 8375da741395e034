import { Menu, type MenuItemConstructorOptions as Entry } from "electron";
import { type MenuItem, MENUS } from "../../../shared/calls/host";

const isMac = process.platform === "darwin";

/** What the system does by itself, by the menu and the group that it stands in. */
const NATIVE: { menu: MenuItem["menu"]; group: string; role: Entry["role"] }[] = [
  { menu: "File", group: "quit", role: isMac ? "close" : "quit" },
  { menu: "Edit", group: "undo", role: "cut" },
  { menu: "Edit", group: "undo", role: "copy" },
  { menu: "Edit", group: "undo", role: "paste" },
  { menu: "Edit", group: "undo", role: "pasteAndMatchStyle" },
  { menu: "Edit", group: "undo", role: "selectAll" },
  { menu: "View", group: "screen", role: "togglefullscreen" },
];

/** The page handles the keys, in both hosts alike. The menus only show them. */
export function showMenus(items: MenuItem[], choose: (title: string) => void): void {
  const entries = [
    ...items.map(({ menu, group, title, keys }) => ({
      menu,
      group,
      entry: {
        label: title,
        accelerator: keys?.replace("Mod", "CommandOrControl"),
        registerAccelerator: false,
        click: () => choose(title),
      },
    })),
    ...NATIVE.map(({ menu, group, role }) => ({ menu, group, entry: { role } })),
  ];

  const menus = MENUS.flatMap((label): Entry[] => {
    const own = entries.filter(({ menu }) => menu === label);
    const submenu = [...new Set(own.map(({ group }) => group))].flatMap((name): Entry[] => [
      { type: "separator" },
      ...own.filter(({ group }) => group === name).map(({ entry }) => entry),
    ]);
    return own.length > 0 ? [{ label, submenu: submenu.slice(1) }] : [];
  });
  Menu.setApplicationMenu(
    Menu.buildFromTemplate(isMac ? [{ role: "appMenu" }, ...menus, { role: "windowMenu" }] : menus),
  );
}
