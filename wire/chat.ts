import type { InferOutput } from "valibot";
import type { Side } from "../rules/game.ts";
import type { chatSchema } from "./answers.ts";

/** The chat as one token may read it. */
export type Chat = InferOutput<typeof chatSchema>;
export type Message = Chat["messages"][number];

/** Where a message is written: to everyone, within a side, or between a side and the officials. */
export type Channel = Pick<Message, "to" | "side">;

export const nameOfChannel = ({ to, side }: Channel): string => (side ? `${to}:${side}` : to);

/** Each side's call for help that no official has answered. Any word from an official to that side answers it. */
export function callsForHelp(messages: readonly Message[]): Message[] {
  const open = new Map<Side | null, Message>();
  for (const message of messages) {
    if (message.kind === "help") open.set(message.side, message);
    else if (message.to === "officials" && message.from === null) open.delete(message.side);
  }
  return [...open.values()];
}

/** A client picks its own ids, so they are told apart by seat. */
export const nameOfMessage = ({ seat, id }: Message): string => `${seat}:${id}`;
