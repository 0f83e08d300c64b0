import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useAwake } from "../shell/awake.ts";
import DeadLink from "../shell/DeadLink.tsx";
import { Bar } from "./Bar.tsx";
import { KeyDialogs } from "./KeyDialogs.tsx";
import { Room } from "./Room.tsx";
import { MatchTab } from "./tab.ts";

export default function MatchPage(): JSX.Element {
  const tab = useMemo(() => {
    const [, , id = ""] = location.pathname.split("/");
    return new MatchTab(id, new URLSearchParams(location.search).get("screen") === "big", true);
  }, []);
  useLayoutEffect(() => {
    tab.begin();
  }, [tab]);
  useAwake(tab.spectator);
  if (tab.gone.value) return <DeadLink />;
  return (
    <>
      <Bar tab={tab} />
      <Room tab={tab} themed />
      <KeyDialogs tab={tab} />
    </>
  );
}
