"""Tells the grader about the machine's Python, a line each: its interpreter, whether it has turtle, a virtual
environment's packages, and then each folder that it needs. It runs outside the sandbox."""
import os
import sys
from importlib.machinery import PathFinder

VERSION = "python%d.%d" % sys.version_info[:2]


def interpreter() -> str:
    """The real one: the links that lead to it lie in folders that the sandbox does not show."""
    usual = os.path.join(sys.base_prefix, "bin", VERSION)
    return os.path.realpath(usual if sys.prefix != sys.base_prefix and os.path.exists(usual) else sys.executable)


def main() -> None:
    packages = os.path.realpath(os.path.join(sys.prefix, "lib", VERSION, "site-packages"))
    is_virtual = sys.prefix != sys.base_prefix
    # Only parts of a prefix, since it may be the teacher's home. It may be known by a link's name too.
    prefixes = {sys.base_prefix, os.path.realpath(sys.base_prefix)} - {"/usr"}
    needed = [os.path.join(prefix, part) for prefix in sorted(prefixes) for part in ("lib", "lib64")]
    needed += [interpreter()] * (not interpreter().startswith("/usr/bin/")) + [packages] * is_virtual
    lines = [interpreter(), "turtle" if PathFinder.find_spec("turtle") else "", packages * is_virtual, *needed]
    sys.stdout.buffer.write(os.fsencode("\n".join(lines)))


main()
