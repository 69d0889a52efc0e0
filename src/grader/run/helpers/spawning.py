"""For a system with no fork: obeys one of the grader's commands. With none, only tells whether the program loads."""
import io
import sys

import runner


def main(path: str, command: str) -> None:
    for stream in (sys.stdout, sys.stderr):
        assert isinstance(stream, io.TextIOWrapper)
        stream.reconfigure(newline="\n")
    program = runner.load(path)
    if not program:
        sys.exit(1)
    if command:
        runner.obey(command.split(), program)


main(*sys.argv[1:])
