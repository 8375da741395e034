import { app, protocol, type Session, session } from "electron";
import { pageFile } from "../page";

const SCHEME = "throughline";
export const PAGE_URL = `${SCHEME}://app/`;

/** Must come before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

/** Chromium's own checker would fetch its dictionaries from the web. */
export function turnOffSpellChecker(of: Session): void {
  of.setSpellCheckerEnabled(false);
  of.setSpellCheckerLanguages([]);
}

/** A page gets the app's own files and nothing more: no network, no permissions, no other page or window. */
export function confinePages(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = await pageFile(new URL(url).pathname.slice(1));
    return file ? new Response(new Uint8Array(file.body), file) : new Response(null, { status: 404 });
  });

  const { defaultSession } = session;
  defaultSession.webRequest.onBeforeRequest(({ url }, reply) => reply({ cancel: !url.startsWith(PAGE_URL) }));
  defaultSession.setPermissionRequestHandler((_page, _permission, reply) => reply(false));
  defaultSession.setPermissionCheckHandler(() => false);
  turnOffSpellChecker(defaultSession);

  app.on("web-contents-created", (_event, page) => {
    page.on("will-navigate", (event) => event.preventDefault());
    page.setWindowOpenHandler(() => ({ action: "deny" }));
  });
}
