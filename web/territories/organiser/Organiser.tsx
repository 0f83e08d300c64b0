import "./organiser.css";
import type { JSX } from "preact";
import { lazy } from "../../shell/lazy.tsx";
import { EDITOR, route } from "./route.ts";
import { SetupPage } from "./setup/SetupPage.tsx";

const Editor = lazy(async () => (await import("./editor/Editor.tsx")).Editor);

export default function Organiser(): JSX.Element {
  return route.value.startsWith(EDITOR) ? <Editor /> : <SetupPage />;
}
