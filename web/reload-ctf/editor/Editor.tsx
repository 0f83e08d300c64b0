import "./editor.css";
import { useSignal } from "@preact/signals";
import { FlipVertical2, Redo2, Undo2, ZoomIn, ZoomOut } from "lucide";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { opposite } from "../../../rules/reload-ctf/hex.ts";
import { mapProblems } from "../../../rules/reload-ctf/map-check.ts";
import type { Hex } from "../../../rules/reload-ctf/types.ts";
import { Icon } from "../../shell/Icon.tsx";
import { Site } from "../../shell/Site.tsx";
import { IconButton } from "../IconButton.tsx";
import { type Brush, canWall, hexOf, paint, toggleWall } from "./brushes.ts";
import { Canvas } from "./Canvas.tsx";
import { Check } from "./check/Check.tsx";
import { fresh } from "./check/checking.ts";
import { canRedo, canUndo, draft, edit, redo, undo } from "./draft.ts";
import { Files } from "./Files.tsx";
import { hintFor, Palette } from "./Palette.tsx";
import { reachOf, SEA } from "./sea.ts";
import { texts } from "./texts.ts";
import { Verdict } from "./Verdict.tsx";

function shortcut(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
  if (typing || !(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
}

export default function Editor(): JSX.Element {
  const t = texts();
  const map = draft.value;
  const problems = mapProblems(map);
  const brush = useSignal<Brush>("jungle");
  const mirror = useSignal(false);
  const wallFrom = useSignal<Hex | null>(null);
  const room = useSignal(SEA.smallest);
  const needed = Math.min(SEA.largest, Math.max(SEA.smallest, reachOf(map)));
  const rings = Math.max(room.value, needed);
  const strokeBegun = useRef(false);

  useEffect(() => {
    addEventListener("keydown", shortcut);
    return () => removeEventListener("keydown", shortcut);
  }, []);

  function tap(at: Hex): void {
    const from = wallFrom.value;
    wallFrom.value = null;
    if (brush.value !== "wall") edit(paint(map, brush.value, at, mirror.value));
    else if (from && canWall(map, from, at)) edit(toggleWall(map, from, at, mirror.value));
    else if (at !== from && hexOf(map, at)) wallFrom.value = at;
  }

  /** A drag is one step of undo, and paints each hex once however often it is crossed. */
  function drag(path: Hex[]): void {
    const [from = "", to = ""] = path.slice(-2);
    const starting = path.length === 2;
    const painted = (at: Hex): boolean => path.slice(0, -1).includes(at);
    let next = draft.value;
    if (brush.value === "wall") next = toggleWall(next, from, to, mirror.value);
    else {
      if (starting) next = paint(next, brush.value, from, mirror.value);
      if (!painted(to) && !(mirror.value && painted(opposite(to)))) next = paint(next, brush.value, to, mirror.value);
    }
    const merge = strokeBegun.current && !starting;
    strokeBegun.current = edit(next, merge) || merge;
    wallFrom.value = null;
    // The sea must not shrink under a finger that is washing its outermost land away.
    room.value = rings;
  }

  const resize = (change: number) => (): void => {
    room.value = rings + change;
  };

  return (
    <Site title={t.title} class="rl-editor">
      <h1>{t.title}</h1>
      <div class="rl-editor-easel">
        <div class="row">
          <IconButton of={Undo2} label={t.undo} repeats idle={!canUndo.value} onPress={undo} />
          <IconButton of={Redo2} label={t.redo} repeats idle={!canRedo.value} onPress={redo} />
          <button
            type="button"
            class="button"
            aria-pressed={mirror.value}
            title={t.mirrorOn}
            onClick={() => {
              mirror.value = !mirror.value;
            }}
          >
            <Icon of={FlipVertical2} /> {t.mirror}
          </button>
          <IconButton of={ZoomOut} label={t.moreSea} repeats idle={rings === SEA.largest} onPress={resize(1)} />
          <IconButton of={ZoomIn} label={t.lessSea} repeats idle={rings === needed} onPress={resize(-1)} />
        </div>
        <Canvas
          map={map}
          rings={rings}
          faulty={problems.flatMap((problem) => ("at" in problem ? [problem.at] : []))}
          chosen={wallFrom.value}
          heat={fresh.value?.heat}
          counting={brush.value === "crate" || brush.value === "beacon"}
          onTap={tap}
          onDrag={drag}
        />
      </div>
      <div class="stack">
        <Palette
          brush={brush.value}
          onPick={(picked) => {
            brush.value = picked;
            wallFrom.value = null;
          }}
        />
        <p class="rl-editor-hint muted" aria-live="polite">
          {wallFrom.value ? t.otherSide : hintFor(brush.value)} {mirror.value && t.mirrorOn}
        </p>
        <Verdict problems={problems} />
        <Check playable={problems.length === 0} />
        <Files />
      </div>
    </Site>
  );
}
