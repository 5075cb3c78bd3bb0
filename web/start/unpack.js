// Unpacks the archives that `solid_zip` in game/site/archive.py writes.

// Places in the header of a zip's first member.
const PACKED_SIZE = 18;
const NAME_LENGTH = 26;
const NAME = 30;
const NEWLINE = 10;

/** Gives the bytes of the zip's one member. */
export async function inflate(zip) {
  const header = new DataView(zip.buffer, zip.byteOffset);
  const start = NAME + header.getUint16(NAME_LENGTH, true);
  const packed = zip.subarray(start, start + header.getUint32(PACKED_SIZE, true));
  const stream = new Response(packed).body.pipeThrough(new DecompressionStream("deflate-raw"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Puts the member's files under `root` in Emscripten's file system, without copying them. Gives their paths. */
export function writeFiles(FS, root, member) {
  let offset = member.indexOf(NEWLINE) + 1;
  const folders = new Set();
  const paths = [];
  for (const [name, size] of JSON.parse(new TextDecoder().decode(member.subarray(0, offset)))) {
    const path = `${root}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, member.subarray(offset, offset + size), { canOwn: true });
    offset += size;
    paths.push(path);
  }
  return paths;
}
