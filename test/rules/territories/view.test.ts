import { expect, test } from "vitest";
import { as, HOST, MINUTE, START, table } from "./table.ts";

const pauseFor = (t, minutes) => t.command({ type: "pause" }).wait(minutes).command({ type: "resume" });

test("a pause leaves past claims at the times when they were made", () => {
  const t = pauseFor(table().wait(1).win("red", "t1"), 30).win("red", "t2");
  const { history } = pauseFor(t, 10).view(HOST);
  expect(history.map(({ madeAt }) => (madeAt - START) / MINUTE)).toEqual([1, 31]);
});

test("a match resigned in a pause finishes when it was resigned", () => {
  expect(table().command({ type: "pause" }).wait(30).resign("red").view().finishedAt).toBe(START + 30 * MINUTE);
});

test.each([
  [0, 10],
  [117, 3],
])("the board closing after %i minutes announces the %i that are really left", (played, minutes) => {
  const t = table({ size: 3 }).wait(played).win("red", "t1").win("red", "t2").win("blue", "t3");
  expect(t.log.at(-1).events.at(-1)).toEqual({ type: "closing", minutes });
});

test("a team doing its Second Chance is not shown as barred, and is again once it fails", () => {
  const t = table({ red: ["second-chance"] })
    .lose("red", "t1")
    .play("red", "second-chance");
  expect(t.territory("t1", as("red")).bars).toEqual({});
  expect(t.report("red", false).territory("t1").bars).toEqual({ red: START + 30 * MINUTE });
});

test("a thief may still finish once the board has closed", () => {
  const t = table({ size: 3, blue: ["steal"] })
    .win("red", "t1")
    .win("red", "t2")
    .win("red", "t3");
  expect(t.play("blue", "steal", "t1").team("blue").mayFinish).toBe(false);
  expect(t.wait(10).view().teams).toMatchObject({ red: { mayFinish: false }, blue: { mayFinish: true } });
});

test("a territory says whether it is hidden, set aside, neutral or owned", () => {
  const t = table({ size: 5, open: 2, red: ["shuffle"] })
    .win("red", "t1")
    .play("red", "shuffle")
    .keep("blue", "t2");
  const { territories, reserve } = t.view(HOST);
  expect(Object.fromEntries([...territories, ...reserve].map(({ id, status }) => [id, status]))).toEqual({
    t1: "owned",
    t2: "neutral",
    t3: "aside",
    t4: "neutral",
    h5: "hidden",
  });
});
