import { failed, Outage } from "./trouble.ts";

export interface Call {
  method?: "GET" | "POST" | "PUT" | "DELETE";
  token?: string;
  /** Sent as JSON, unless it is a Blob or a form's fields. */
  body?: unknown;
  headers?: Record<string, string>;
  /** An error status that is an answer here, and is not thrown. */
  expects?: number;
}

const PATIENCE_MS = 15_000;
const UPLOAD_PATIENCE_MS = 90_000;

/** An error page is not shared with a sandboxed frame, to which it looks like no connection. A static file tells. */
async function unanswered(problem: unknown): Promise<never> {
  if (window.origin !== "null" || !(problem instanceof TypeError)) throw problem;
  await fetch("/icon.svg", { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
  throw new Outage("error-page");
}

/** One try. Throws `Refused` for the service's own errors; `troubleOf` reads whatever else it throws. */
export async function send(path: string, { method, token, body, headers, expects }: Call = {}): Promise<Response> {
  const isUpload = body instanceof Blob;
  const isJson = body !== undefined && !isUpload && !(body instanceof URLSearchParams);
  const response = await fetch(path, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(isJson && { "Content-Type": "application/json" }),
      ...headers,
    },
    body: isJson ? JSON.stringify(body) : (body as BodyInit | undefined),
    cache: "no-store",
    signal: AbortSignal.timeout(isUpload ? UPLOAD_PATIENCE_MS : PATIENCE_MS),
  }).catch(unanswered);
  if (response.status < 400 || response.status === expects) return response;
  throw failed(response, await response.text());
}

export const call = async <Answer>(path: string, options?: Call): Promise<Answer> => (await send(path, options)).json();
