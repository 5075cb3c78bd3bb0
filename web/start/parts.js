// Downloads the game's parts side by side, counting bytes as they come.

import { download } from "./download.js";

/** Takes `{name: {url, size, integrity}}`, gives `{name: Uint8Array}`, and reports progress from 0 to 1. */
export async function downloadAll(files, onProgress) {
  const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  const received = {};
  const parts = Object.entries(files).map(async ([name, file]) => {
    const { bytes } = await download(file, (length) => {
      received[name] = length;
      onProgress(Object.values(received).reduce((sum, each) => sum + each) / total);
    });
    return [name, bytes];
  });
  return Object.fromEntries(await Promise.all(parts));
}
