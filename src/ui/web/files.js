// Files in and out of the page: those that are chosen or dropped, whole folders too, and downloads.
// A file that cannot be read comes out empty, so that it is reported and the others are still read.
import { make } from './dom.js';
import { ask } from './engine.js';

/** @typedef {{ path: string, file: File }} FoundFile */

/** @param {File} file */
export const isOversized = (file) => file.size > ask('largest_file');

/** @param {File} file */
export const readBytes = async (file) =>
  new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));

/** @param {string} name @param {string} text @param {string} type */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {FileSystemDirectoryEntry} folder */
async function entriesIn(folder) {
  const reader = folder.createReader();
  const entries = [];
  // A reader gives them in batches.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

/** @param {FileSystemEntry} entry @returns {Promise<FoundFile[]>} */
async function filesUnder(entry) {
  if (entry.isDirectory) {
    const entries = await entriesIn(/** @type {FileSystemDirectoryEntry} */ (entry));
    return (await Promise.all(entries.map(filesUnder))).flat();
  }
  const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
  const reading = new Promise((resolve, reject) => fileEntry.file(resolve, reject));
  return [{ path: entry.fullPath.slice(1), file: await reading.catch(() => new File([], entry.name)) }];
}

/** @param {FileSystemHandle} handle @param {string} path @returns {Promise<FoundFile[]>} */
async function filesUnderHandle(handle, path) {
  if (handle instanceof FileSystemFileHandle) {
    return [{ path, file: await handle.getFile().catch(() => new File([], handle.name)) }];
  }
  const found = [];
  for await (const inner of /** @type {FileSystemDirectoryHandle} */ (handle).values()) {
    found.push(...await filesUnderHandle(inner, `${path}/${inner.name}`));
  }
  return found;
}

/**
 * There are two ways to read a folder. Chromium lists no entries for a page that was opened from a file, so
 * it needs handles; and only Chromium has those.
 * @param {DataTransferItem} item
 * @param {FileSystemEntry} entry
 */
function filesInFolder(item, entry) {
  if (!item.getAsFileSystemHandle) return filesUnder(entry);
  return item.getAsFileSystemHandle().then((handle) => filesUnderHandle(handle, entry.name));
}

/** @param {Iterable<File>} files @returns {FoundFile[]} */
export const filesChosen = (files) =>
  [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/**
 * Call it during the drop itself. It looks inside folders.
 * @param {DataTransfer} dropped
 */
export async function filesDropped(dropped) {
  const found = [...dropped.items].filter(({ kind }) => kind === 'file').map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesInFolder(item, entry) : filesChosen(file ? [file] : []);
  });
  return (await Promise.all(found)).flat();
}
