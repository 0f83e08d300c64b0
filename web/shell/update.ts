import { BUILD_FILE, type SiteBuild } from "../offline/build.ts";
import { call } from "./api.ts";
import { retrying } from "./retry.ts";
import { thisTab } from "./storage.ts";

const QUIET_MS = 10_000;
/** A reload would close a sheet, lose a photo or the full screen, or meet a server that is in trouble. */
const BUSY = 'dialog[open], img[src^="blob:"], input[type="file"]:focus, .trouble-sign';

let checking = false;

const isTyping = (): boolean =>
  [...document.querySelectorAll<HTMLInputElement>("input:read-write, textarea:read-write")].some(
    ({ value, defaultValue }) => value !== defaultValue,
  );

/** A hidden page may have the camera open over it, so only one that is seen and left alone is quiet. */
function quietMoment(): Promise<void> {
  let touched = false;
  const touch = (): void => {
    touched = true;
  };
  for (const type of ["pointerdown", "keydown", "wheel", "visibilitychange"]) addEventListener(type, touch, true);
  return new Promise((resolve) =>
    setInterval(() => {
      const busy = document.hidden || document.fullscreenElement || document.querySelector(BUSY) || isTyping();
      if (!touched && !busy) resolve();
      touched = false;
    }, QUIET_MS),
  );
}

/** Reloads at a quiet moment if the site is no longer the build that this page came from. */
export async function checkForUpdate(): Promise<void> {
  if (checking) return;
  checking = true;
  const { id } = await retrying(() => call<SiteBuild>(BUILD_FILE));
  // Once for each build: on a slow connection, a reload brings the old page back from the offline copy.
  checking = id !== document.documentElement.dataset.build && id !== thisTab.recall("reloaded-for");
  if (!checking) return;
  await quietMoment();
  thisTab.remember("reloaded-for", id);
  location.reload();
}
