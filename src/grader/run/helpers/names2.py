"""Gives Python 2 the names of Python 3 that the shared helpers use."""
import argparse
import gc
import os
import sys
import types

ProcessLookupError = OSError

sys.modules["builtins"] = __import__("__builtin__")
setattr(gc, "freeze", gc.collect)
setattr(os, "PathLike", ())
setattr(types, "SimpleNamespace", argparse.Namespace)
