"""Grades labelled programs, and counts how often the marks agree with the labels.

Usage: python3 bench/marks.py RECREO FOLDER [SET]

FOLDER has a labels.csv, as tests/class/handed_in has. SET is the letter that the chosen programs' names begin with.
"""
import collections
import csv
import json
import pathlib
import subprocess
import sys
from typing import Counter, Dict, List, Set

GAMES = ["turtludo", "tesoros", "bola9"]


def grade(recreo: str, game: str, programs: List[pathlib.Path]) -> List[Dict[str, str]]:
    """Returns the status of each criterion, for each program."""
    printed = subprocess.run([recreo, "grade", game, "--json", "--one", *programs], stdout=subprocess.PIPE).stdout
    return [{mark["id"]: mark["status"] for mark in one["criteria"]} for one in json.loads(printed)]


def count(name: str, broken: Set[str], marks: Dict[str, str], counts: Counter[str]) -> None:
    failed, untested, passed = ({criterion for criterion in marks if marks[criterion] == status}
                                for status in ["failed", "untested", "passed"])
    if broken:
        counts["broken criteria that fail"] += len(broken & failed)
        counts["broken criteria that are untested"] += len(broken & untested)
        counts["broken criteria that pass"] += len(broken & passed)
        counts["sound criteria of faulty programs that fail"] += len(failed - broken)
    else:
        counts["right programs that " + ("fail" if failed else "are unsure" if untested else "pass")] += 1
    if failed != broken or untested:
        print("%s: broken %s, failed %s, untested %s" % (name, sorted(broken), sorted(failed), sorted(untested)))


def measure(recreo: str, folder: pathlib.Path, letter: str) -> None:
    with open(folder / "labels.csv", encoding="utf-8") as file:
        labels = {row["file"]: set(row["broken"].split()) for row in csv.DictReader(file)}
    counts: Counter[str] = collections.Counter()
    for game in GAMES:
        names = [name for name in labels if name.startswith("%s/%s" % (game, letter))]
        for name, marks in zip(names, grade(recreo, game, [folder / name for name in names])):
            count(name, labels[name], marks, counts)
    for what in sorted(counts):
        print("%4d %s" % (counts[what], what))


if __name__ == "__main__":
    measure(sys.argv[1], pathlib.Path(sys.argv[2]), sys.argv[3] if len(sys.argv) > 3 else "")
