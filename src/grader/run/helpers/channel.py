"""How the helper talks to the grader. src/grader/run/conversation.h describes the messages."""
import os
import sys
import types
from typing import List, Optional, Tuple

KIT = os.path.dirname(os.path.abspath(__file__))
LIBRARY = os.path.dirname(os.__file__)
CALLS_IN_A_SITE = 4
IDLE_KEY = "\x01"


class Limits:
    thinking_seconds = 3.0


class Watching:
    """What the grader wants to be told of in this game."""

    chance = pauses = calls = probes = False
    has_told_of_chance = False


class Clock:
    """Time that passes only by sleeping, asking and looking at it, so that no game waits."""

    now = last_question = 0.0
    question_seconds = 0

    @classmethod
    def pass_question(cls) -> None:
        cls.now = cls.last_question = cls.last_question + cls.question_seconds if cls.question_seconds else cls.now + 1

    @classmethod
    def read(cls) -> float:
        cls.now += 0.001
        return cls.now

    @classmethod
    def sleep(cls, seconds: float) -> None:
        cls.now += seconds
        if Watching.pauses:
            send("N")


class Unsupported(BaseException):
    """The program uses something that nothing stands in for. It cannot be caught as an ordinary error."""


class Python2(Unsupported):
    """It uses something that only Python 2 has."""


def send(message: str) -> None:
    for stream in {sys.stdout, sys.__stdout__}:
        if stream and not getattr(stream, "closed", False):
            stream.flush()
    os.write(1, b"\0\x1e" + message.replace("\n", "\x1f").encode("utf-8", "replace") + b"\n")


if sys.platform == "win32":
    import _thread
    from time import process_time, sleep

    THOUGHT_TOO_LONG = 0xC0000044 - (1 << 32)  # STATUS_QUOTA_EXCEEDED, as os._exit takes it
    deadlines = []

    def watch_thinking() -> None:
        while process_time() < deadlines[-1]:
            sleep(0.1)
        send("")
        os._exit(THOUGHT_TOO_LONG)

    def start_thinking() -> None:
        """Windows has no timer of the processor's time, so a thread watches it."""
        deadlines.append(process_time() + Limits.thinking_seconds)
        if len(deadlines) == 1:
            _thread.start_new_thread(watch_thinking, ())
else:
    import signal

    def end_thinking(*_: object) -> None:
        """Threads are not kept in step with the grader, so a program that has them may only be waiting."""
        send("XUthreads" if len(sys._current_frames()) > 1 else "")
        signal.signal(signal.SIGPROF, signal.SIG_DFL)
        os.kill(os.getpid(), signal.SIGPROF)

    signal.signal(signal.SIGPROF, end_thinking)

    def start_thinking() -> None:
        signal.setitimer(signal.ITIMER_PROF, Limits.thinking_seconds)


def exchange(message: str) -> str:
    send(message)
    answer = b""
    while not answer.endswith(b"\n"):
        part = raw_read(0, 256)
        if not part:
            os._exit(0)
        answer += part
    return answer[:-1].decode("latin-1")


def call_site() -> int:
    """The program's innermost few calls, as one number. More would make each turn of a recursion look new."""
    calls: List[Tuple[str, int]] = []
    frame: Optional[types.FrameType] = sys._getframe(1)
    while frame and len(calls) < CALLS_IN_A_SITE:
        if not frame.f_code.co_filename.startswith((KIT, LIBRARY)):
            calls.append((os.path.basename(frame.f_code.co_filename), frame.f_lineno))
        frame = frame.f_back
    return hash(tuple(calls)) & 0xFFFFFFFF


def ask(kind: str, detail: str = "") -> str:
    answer = exchange("Q%s%d %s" % (kind, call_site(), detail))
    if answer != IDLE_KEY:
        Clock.pass_question()
    Watching.has_told_of_chance &= not Watching.chance
    start_thinking()
    return answer


raw_read = os.read
