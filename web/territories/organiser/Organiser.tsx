import "./organiser.css";
import type { JSX } from "preact";
import { Editing } from "../../editing/Editing.tsx";
import { editedId } from "../../editing/edited.ts";
import { lazy } from "../../shell/lazy.tsx";
import { EDITOR, route } from "./route.ts";
import { openLobby } from "./setup/lobby.ts";
import { SetupPage } from "./setup/SetupPage.tsx";

const Editor = lazy(async () => (await import("./editor/Editor.tsx")).Editor);

const Page = (): JSX.Element => (route.value.startsWith(EDITOR) ? <Editor /> : <SetupPage />);

export default function Organiser(): JSX.Element {
  if (!editedId) return <Page />;
  return (
    <Editing game="territories" onOpen={openLobby}>
      {() => <Page />}
    </Editing>
  );
}
