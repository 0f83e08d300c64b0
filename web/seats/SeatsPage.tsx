import "./seats.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Site } from "../shell/Site.tsx";
import { Carry } from "./Carry.tsx";
import { keyIn } from "./link.ts";
import { FromLink, Restore } from "./Restore.tsx";
import { Save } from "./Save.tsx";
import { texts } from "./texts.ts";

/** Saves this browser's seats, or with a key in its address, adds another's. */
export default function SeatsPage(): JSX.Element {
  const t = texts();
  const [key, setKey] = useState(keyIn(location.hash));
  useEffect(() => {
    const read = (): void => setKey(keyIn(location.hash));
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
  const isInstalling = new URLSearchParams(location.search).has("install");
  const title = isInstalling ? t.install.title : t.title;
  return (
    <Site title={title} class="seats stack">
      <h1>{title}</h1>
      {isInstalling ? (
        <Carry linkKey={key} />
      ) : key === undefined ? (
        <>
          <Save />
          <Restore />
        </>
      ) : (
        <FromLink key={key} linkKey={key} />
      )}
    </Site>
  );
}
