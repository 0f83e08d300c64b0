import "./frame.css";
import "./scoreboard.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dressFrame, reportHeight } from "./frame.ts";
import { LiveScore } from "./live-score.tsx";

// Taken before `mount` clears the page: what the Worker drew stays, and is htmx's to change.
const drawn = document.querySelector("main");

dressFrame();

export default function ScoreFrame(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!drawn) return;
    const [, , id = ""] = location.pathname.split("/");
    holder.current?.append(drawn);
    new LiveScore(drawn, id).begin();
    return reportHeight();
  }, []);
  return <div ref={holder} />;
}
