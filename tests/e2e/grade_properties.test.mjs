// What must hold of every mark, over seeded changes to the sample programs.
// GRADE_SEED chooses other changes, and GRADE_CASES how many there are of each kind for a game.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';

import { failedIn, folderOf, grade, sample } from './grading.mjs';
import { root } from './support.mjs';

const CASES = Number(process.env.GRADE_CASES ?? 4);
let state = Number(process.env.GRADE_SEED ?? 1) * 7919;

function below(limit) {
  state = (state * 48271) % 2147483647;
  return state % limit;
}

const pick = (list) => list[below(list.length)];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const marksOf = ({ criteria }) => Object.fromEntries(criteria.map(({ id, status }) => [id, status]));
const passedIn = ({ criteria }) => criteria.filter(({ status }) => status === 'passed').map(({ id }) => id);

const bugs = sample('plain/bugs.csv').trim().split('\n').slice(1).map((line) => {
  const [game, criteria, right, wrong] = line.split('|');
  return { game, criteria: criteria.split(' '), right, wrong };
});

function withBugs(game, chosen) {
  return chosen.reduce((source, { right, wrong }) => {
    assert.ok(source.includes(right), right);
    return source.replace(right, wrong);
  }, sample(`plain/${game}.py`));
}

/** Bugs of different criteria. */
function pickBugs(game, count) {
  const chosen = [];
  while (chosen.length < count) {
    const bug = pick(bugs.filter((each) => each.game === game));
    if (!chosen.some(({ criteria }) => criteria.some((id) => bug.criteria.includes(id)))) chosen.push(bug);
  }
  return chosen;
}

function gradeAll(game, sources, ...flags) {
  const files = Object.fromEntries(sources.map((source, index) => [`${index}.py`, source]));
  return grade([game, folderOf(files), ...flags]);
}

function reworded(source) {
  const script = join(root, 'tests/e2e/grade_rewording.py');
  return execFileSync('python3', [script, `${below(1e6)}`], { input: source, encoding: 'utf8' });
}

const ENDINGS = ['raise SystemExit', 'raise RuntimeError', 'while True: pass'];

/** The program stops in one of those ways just after this many rows. */
const cutShort = (source, rows, ending) => `rows = 0
def print(*words, real=print):
    global rows
    real(*words)
    rows += words[0] == "@recreo"
    if rows == ${rows}:
        ${ending}
${source}`;

/** No game shows these criteria whole in fewer moves. */
const FEWEST_MOVES = {
  turtludo: { players: 0, die: 1, turns: 3, six: 2, movement: 8, capture: 6, goal: 11, winner: 11 },
  tesoros: { functions: 0, layout: 1, chance: 1, positions: 3, movement: 4, pickup: 3, end: 17, winner: 17 },
  bola9: { rack: 3, order: 2, turns: 3, directions: 1, bounces: 2, pockets: 1, winner: 9 },
};

for (const game of ['turtludo', 'tesoros', 'bola9']) {
  const own = bugs.filter((bug) => bug.game === game);

  test(`${game}: each bug fails its own criterion, alone or among others, and no other`, () => {
    const sets = [[], ...own.map((bug) => [bug]), ...times(CASES, () => pickBugs(game, 2 + below(2)))];
    const grades = gradeAll(game, sets.map((chosen) => withBugs(game, chosen)));
    const wrong = sets.map((chosen, index) => ({
      bugs: chosen.map((bug) => bug.wrong),
      expected: chosen.flatMap(({ criteria }) => criteria).sort().join(),
      failed: failedIn(grades[index]).sort().join(),
      score: grades[index].score,
    })).filter(({ bugs: chosen, expected, failed, score }) =>
      expected !== failed || (chosen.length < 2 && score === null)
    );
    assert.deepEqual(wrong.map((each) => JSON.stringify(each)), []);
  });

  test(`${game}: adding or rewording ordinary lines changes no mark`, () => {
    const sources = times(CASES, (index) => withBugs(game, pickBugs(game, index % 2)));
    if (game === 'turtludo') sources.push(sample('turtludo/wild_03.py'), sample('turtludo/wild_12.py'));
    const changed = sources.map(reworded);
    const grades = gradeAll(game, [...sources, ...changed]).map(marksOf);
    sources.forEach((_, index) =>
      assert.deepEqual(grades[sources.length + index], grades[index], changed[index])
    );
  });

  test(`${game}: a program that is cut short scores no more than it was seen to do`, () => {
    const cuts = times(CASES, (index) => ({
      rows: index === 0 ? 1 : 2 + below(12),
      // Each hang takes its time, so one game has them for all.
      ending: index === 1 && game === 'bola9' ? ENDINGS[2] : pick(ENDINGS.slice(0, 2)),
    }));
    const grades = gradeAll(game, cuts.map(({ rows, ending }) => cutShort(withBugs(game, []), rows, ending)));
    cuts.forEach(({ rows, ending }, index) => {
      const unseen = passedIn(grades[index]).filter((id) => FEWEST_MOVES[game][id] > rows);
      assert.deepEqual(unseen, [], `${ending} after ${rows}`);
      assert.equal(typeof grades[index].score, 'number', `${ending} after ${rows}`);
    });
  });

  test(`${game}: no mark depends on the seed or the load`, (context) => {
    const sources = times(CASES, (index) => withBugs(game, pickBugs(game, index % 3)));
    const usual = gradeAll(game, sources).map(marksOf);
    assert.deepEqual(gradeAll(game, sources, '--seed', `${2 + below(1e6)}`).map(marksOf), usual);
    const busy = spawn('timeout', ['120', 'sh', '-c', 'while :; do :; done']);
    context.after(() => busy.kill());
    assert.deepEqual(gradeAll(game, sources, '--threads', '8').map(marksOf), usual);
  });
}
