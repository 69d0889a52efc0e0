// What the grader's tests share.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

import { root, run, scratch } from './support.mjs';

export const samples = join(root, 'tests/class');
export const sample = (name) => readFileSync(join(samples, name), 'utf8');

/** Two quick programs for Acumula-Tesoros. */
export const honest = sample('tesoros/at_r2.c');
export const faulty = sample('tesoros/at_r6.cpp');

export function folderOf(files) {
  const folder = scratch();
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

const ZIP = `
import json, sys, zipfile
class Member(zipfile.ZipInfo):
    def _encodeFilenameFlags(self):
        return self.filename.encode(encoding), self.flag_bits | (0x800 if encoding == "utf-8" else 0)
with zipfile.ZipFile(sys.argv[1], "w") as archive:
    for name, made in json.load(sys.stdin).items():
        encoding, member = made.get("encoding", "utf-8"), Member(name)
        member.external_attr = (0o120777 if "link" in made else 0o100644) << 16
        data = made.get("link") or made.get("text") or bytes(made.get("zeros", 0))
        if "file" in made:
            data = open(made["file"], "rb").read()
        archive.writestr(member, data, zipfile.ZIP_DEFLATED)
`;

/** Each member is { text }, { file }, { link } or { zeros }, and may have an `encoding` for its name. */
export function zipOf(members) {
  const path = join(scratch(), 'class.zip');
  execFileSync('python3', ['-c', ZIP, path], { input: JSON.stringify(members) });
  return path;
}

export function grade(args, options) {
  const result = run(['grade', ...args, '--json'], options);
  assert.ok(result.status === 0 || result.status === 1, `status ${result.status}: ${result.stderr}`);
  const grades = JSON.parse(result.stdout);
  assert.equal(result.status, grades.every(({ status }) => status === 'passed') ? 0 : 1);
  return grades;
}

export const statuses = (grades) =>
  Object.fromEntries(grades.map(({ student, status }) => [student, status]));
export const failedIn = ({ criteria }) =>
  criteria.filter(({ status }) => status === 'failed').map(({ id }) => id);
export const messageOf = ({ criteria }, wanted = 'runs') => criteria.find(({ id }) => id === wanted).message;
