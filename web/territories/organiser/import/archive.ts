import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { FILE_LIMITS } from "./limits.ts";
import { damaged, Unreadable } from "./problems.ts";

/** Deflate expands a thousandfold at most, so one sip cannot run far past the limit. */
const SIP = 2048;

function joined(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  chunks.reduce((offset, chunk) => {
    whole.set(chunk, offset);
    return offset + chunk.length;
  }, 0);
  return whole;
}

/** Counts the bytes that really come out, since the sizes that an archive declares may be false. */
export function unzip(bytes: Uint8Array): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array[]>();
  let size = 0;
  const reader = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    files.set(file.name, chunks);
    if (files.size > FILE_LIMITS.entries) throw new Unreadable("too-many-files");
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      if (size > FILE_LIMITS.bytes) throw new Unreadable("too-big-unzipped");
      chunks.push(chunk);
    };
    file.start();
  });
  reader.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += SIP) reader.push(bytes.subarray(at, at + SIP), at + SIP >= bytes.length);
    // The index at the end is what shows that nothing was cut off.
    let listed = 0;
    unzipSync(bytes, {
      filter() {
        listed += 1;
        if (listed > FILE_LIMITS.entries) throw new Unreadable("too-many-files");
        return false;
      },
    });
  } catch (cause) {
    throw damaged("zip (xlsx, KMZ)", cause);
  }
  const isClutter = (name: string): boolean => /(^|\/)(__MACOSX\/|\.DS_Store$)|\/$/.test(name);
  return new Map([...files].filter(([name]) => !isClutter(name)).map(([name, chunks]) => [name, joined(chunks)]));
}
