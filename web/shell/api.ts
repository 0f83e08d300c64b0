import { type Problem, Refused, refuse } from "../../wire/errors.ts";

export interface Call {
  method?: "GET" | "POST" | "DELETE";
  token?: string;
  /** Sent as JSON, unless it is a Blob. */
  body?: unknown;
  headers?: Record<string, string>;
}

const PATIENCE_MS = 15_000;
const UPLOAD_PATIENCE_MS = 90_000;

/** Throws `Refused` for an answer that is an error, and the browser's own error when no answer came. */
export async function send(path: string, { method, token, body, headers }: Call = {}): Promise<Response> {
  const isUpload = body instanceof Blob;
  const response = await fetch(path, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body !== undefined && !isUpload && { "Content-Type": "application/json" }),
      ...headers,
    },
    body: isUpload ? body : JSON.stringify(body),
    cache: "no-store",
    signal: AbortSignal.timeout(isUpload ? UPLOAD_PATIENCE_MS : PATIENCE_MS),
  });
  if (response.status < 400) return response;
  // The platform's own refusals, such as a spent daily quota, are pages rather than our JSON.
  const answer: { error?: Problem } = await response.json().catch(() => ({}));
  throw answer.error ? new Refused({ status: response.status, error: answer.error }) : refuse("not-saved");
}

export const call = async <Answer>(path: string, options?: Call): Promise<Answer> => (await send(path, options)).json();
