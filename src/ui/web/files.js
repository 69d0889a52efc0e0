// Files in and out of the page.
import { make } from './dom.js';
import { ask } from './engine.js';

/** @typedef {{ path: string, file: File }} Found */

/** @param {File} file */
export const isOversized = (file) => file.size > ask('largest_file');

/** Empty if it cannot be read. @param {File} file */
export const readBytes = (file) => file.arrayBuffer().then((bytes) => new Uint8Array(bytes), () => new Uint8Array());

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

/** @param {FileSystemEntry} entry @returns {Promise<Found[]>} */
async function filesUnder(entry) {
  if (entry.isDirectory) return (await Promise.all((await entriesIn(/** @type {FileSystemDirectoryEntry} */ (entry))).map(filesUnder))).flat();
  /** @type {File} */
  const file = await new Promise((resolve) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, () => resolve(new File([], entry.name))));
  return [{ path: entry.fullPath.slice(1), file }];
}

/** @param {FileSystemHandle} handle @param {string} path @returns {Promise<Found[]>} */
async function filesUnderHandle(handle, path) {
  if (handle instanceof FileSystemFileHandle) return [{ path, file: await handle.getFile().catch(() => new File([], handle.name)) }];
  const found = [];
  for await (const inner of /** @type {FileSystemDirectoryHandle} */ (handle).values()) found.push(...await filesUnderHandle(inner, `${path}/${inner.name}`));
  return found;
}

/** Chromium gives no entries to a page that was opened from a file, and only Chromium has handles. @param {DataTransferItem} item @param {FileSystemEntry} entry */
const filesInFolder = (item, entry) => item.getAsFileSystemHandle?.().then((handle) => filesUnderHandle(handle, entry.name)) ?? filesUnder(entry);

/** @param {Iterable<File>} files @returns {Found[]} */
export const filesChosen = (files) => [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/** Call it during the drop itself. It looks inside folders. @param {DataTransfer} dropped */
export async function filesDropped(dropped) {
  const found = [...dropped.items].filter(({ kind }) => kind === 'file').map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesInFolder(item, entry) : filesChosen(file ? [file] : []);
  });
  return (await Promise.all(found)).flat();
}
