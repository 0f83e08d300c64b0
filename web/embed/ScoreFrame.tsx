import "./frame.css";
import "./scoreboard.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TroubleSign } from "../shell/TroubleSign.tsx";
import { dressFrame, reportHeight } from "./frame.ts";
import { LiveScore } from "./live-score.tsx";

// Taken before `mount` clears the page: what the Worker drew stays, and is the feed's to change.
const drawn = document.querySelector("main");
const score = drawn && new LiveScore(drawn, location.pathname.split("/")[2] ?? "");

dressFrame();

export default function ScoreFrame(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!drawn) return;
    holder.current?.append(drawn);
    score?.begin();
    return reportHeight();
  }, []);
  return (
    <div class="score-frame">
      <div ref={holder} />
      <TroubleSign trouble={score?.trouble.value} />
    </div>
  );
}
