"""How the helper talks to the grader. src/grader/run/runner.h describes the messages."""
import os
import sys

THINKING_SECONDS = 3


class Clock:
    """Time that passes only by sleeping, asking and looking at it, so that no game waits."""

    now = 0.0

    @classmethod
    def read(cls) -> float:
        cls.now += 0.001
        return cls.now

    @classmethod
    def sleep(cls, seconds: float) -> None:
        cls.now += seconds


class Unsupported(BaseException):
    """The program uses something that nothing stands in for. It cannot be caught as an ordinary error."""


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
        deadlines.append(process_time() + THINKING_SECONDS)
        if len(deadlines) == 1:
            _thread.start_new_thread(watch_thinking, ())
else:
    import signal

    def start_thinking() -> None:
        signal.setitimer(signal.ITIMER_PROF, THINKING_SECONDS)


def ask(kind: str, detail: str = "") -> str:
    send("Q" + kind + detail)
    answer = b""
    while not answer.endswith(b"\n"):
        part = raw_read(0, 256)
        if not part:
            os._exit(0)
        answer += part
    Clock.now += 1
    start_thinking()
    return answer[:-1].decode("latin-1")


raw_read = os.read
