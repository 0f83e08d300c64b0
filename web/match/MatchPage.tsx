import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import DeadLink from "../shell/DeadLink.tsx";
import { Bar } from "./Bar.tsx";
import { KeyDialogs } from "./KeyDialogs.tsx";
import { Room } from "./Room.tsx";
import { Sitting } from "./sitting.ts";

export default function MatchPage(): JSX.Element {
  const sitting = useMemo(() => {
    const [, , id = ""] = location.pathname.split("/");
    return new Sitting(id, new URLSearchParams(location.search).get("screen") === "big");
  }, []);
  useEffect(() => {
    sitting.begin();
  }, [sitting]);
  if (sitting.gone.value) return <DeadLink />;
  return (
    <>
      <Bar sitting={sitting} />
      <Room sitting={sitting} themed />
      <KeyDialogs sitting={sitting} />
    </>
  );
}
