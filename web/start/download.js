// Downloads a file of the site and checks it against the build's size and hash, for the page and the worker.

// A connection that has been silent for this long is taken to be dead.
export const SILENCE_MS = 45_000;

/** A failure to load whose cause is known. `kind` is a `data-cause` in index.html. */
export class LoadError extends Error {
  constructor(kind, details) {
    super(details);
    this.kind = kind;
  }
}

/** Takes `{url, size, integrity}`, gives `{bytes, response}`, and tells `count` how many bytes have come. */
export function download(file, count = () => {}) {
  // The browser may have cached a filter's page or an older file here, so a second try goes past its cache.
  return attempt(file, "default", count).catch(() => attempt(file, "reload", count));
}

async function attempt(file, cache, count) {
  const url = new URL(file.url, location.href);
  const connection = new AbortController();
  const arrival = async (promise) => {
    const timer = setTimeout(() => connection.abort(new Error("The server went silent")), SILENCE_MS);
    try {
      return await promise;
    } catch (error) {
      throw Object.assign(new LoadError("missing-file", `${url}\n${error}`), { unreachable: true });
    } finally {
      clearTimeout(timer);
    }
  };
  const response = await arrival(fetch(url, { cache, signal: connection.signal }));
  if (!response.ok) throw new LoadError("missing-file", `${url}\nHTTP ${response.status} ${response.statusText}`);

  const wrong = (how) => new LoadError("wrong-file", `${url}\n${how} (${response.headers.get("Content-Type")})`);
  const bytes = new Uint8Array(file.size);
  const reader = response.body?.getReader();
  let length = 0;
  while (reader) {
    const { done, value } = await arrival(reader.read());
    if (done) break;
    if (length + value.length > file.size) {
      await reader.cancel();
      throw wrong(`More than the ${file.size} bytes expected`);
    }
    bytes.set(value, length);
    length += value.length;
    count(length);
  }
  if (length !== file.size) throw wrong(`${length} bytes instead of ${file.size}`);
  // Browsers hash only on HTTPS and localhost. Elsewhere the size has to do.
  if (crypto.subtle && (await integrity(bytes)) !== file.integrity) throw wrong("Not the expected SHA-256");
  return { bytes, response };
}

export async function integrity(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}
