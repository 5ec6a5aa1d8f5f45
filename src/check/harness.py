"""Loads a student's file and calls its functions for Bachet, one JSON line each way.

It knows nothing of the strategy: it reports what happened, and Bachet judges it.
"""

from __future__ import annotations

import ast
import builtins
import difflib
import io
import json
import numbers
import os
import random
import sys
import time
import tokenize
import traceback
import warnings
from typing import Any, Callable

FILENAME = "<solution>"
COMPUTER = "computador_escolhe_jogada"
USER = "usuario_escolhe_jogada"
STOP = "__bachet_stop__"
MOST_OUTPUT = 200_000
MOST_PAUSES = 50

# The student's code gets the usual descriptors, led nowhere.
requests = os.fdopen(os.dup(0), encoding="utf-8")
replies = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")


def send(event: str, **fields: object) -> None:
    replies.write(json.dumps({"event": event, **fields}, ensure_ascii=False) + "\n")
    replies.flush()


def receive() -> Any:
    line = requests.readline()
    if not line:
        os._exit(0)
    return json.loads(line)


class Stop(BaseException):
    """Ends a call from the inside; its argument is the event to report."""


class Screen(io.RawIOBase):
    """Collects what the student prints."""

    def __init__(self) -> None:
        self.unread = bytearray()
        self.total = 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.total += len(data)
        if self.total > MOST_OUTPUT:
            raise Stop("flood")
        self.unread += data
        return len(data)

    def take(self) -> str:
        text, self.unread = self.unread.decode("utf-8", "replace"), bytearray()
        return text


class Keyboard(io.StringIO):
    """Gives the student's code whatever `answer` returns."""

    def __init__(self) -> None:
        super().__init__()
        self.answer: Callable[[], str] = refuse
        self.pause_lines: set[int] = set()
        self.pauses = 0

    def reconfigure(self, **_settings: object) -> None:
        pass

    def readline(self, _size: int = -1, /) -> str:  # type: ignore[override]
        return self.answer() + "\n"

    def input(self, prompt: object = "") -> str:
        sys.stdout.write(str(prompt))
        # An answer that is thrown away only waits for Enter.
        pause = self.answer is not refuse and sys._getframe(1).f_lineno in self.pause_lines
        self.pauses += pause
        return "" if pause and self.pauses <= MOST_PAUSES else self.answer()


def refuse() -> str:
    raise Stop("asked")


def ask_bachet() -> str:
    send("ask", output=screen.take())
    answer: str | None = receive()
    return refuse() if answer is None else answer


screen, keyboard = Screen(), Keyboard()


def describe(value: object) -> dict[str, Any]:
    whole = isinstance(value, numbers.Integral) or (isinstance(value, float) and value.is_integer())
    take = int(value) if whole else -1  # type: ignore[call-overload]
    return {"take": take if 0 <= take < 2**63 else None, "shown": repr(value)[:80]}


def attempt(action: Callable[[], object], answer: Callable[[], str] = refuse) -> dict[str, Any]:
    """Runs a piece of the student's code, and says how it ended."""
    screen.total, keyboard.pauses, keyboard.answer = 0, 0, answer
    try:
        return {"event": "returned", **describe(action())}
    except SystemExit:
        return {"event": "exited"}
    except BaseException as error:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME]
        return {
            "event": error.args[0] if isinstance(error, Stop) else "raised",
            "error": f"{type(error).__name__}: {error}"[:200],
            "line": lines[-1] if lines else None,
        }


def decode(source: bytes, legacy: str) -> str:
    try:
        return source.decode("utf-8-sig")
    except UnicodeError:
        try:
            return source.decode(tokenize.detect_encoding(io.BytesIO(source).readline)[0])
        except (SyntaxError, UnicodeError):
            return source.decode(legacy, "replace")


def names_in(node: ast.AST) -> set[str]:
    nodes = list(ast.walk(node))
    return {n.id for n in nodes if isinstance(n, ast.Name)} | {
        n.attr for n in nodes if isinstance(n, ast.Attribute)
    }


DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


class Solution:
    def __init__(self, source: str, wanted: list[str]) -> None:
        tree = ast.parse(source, FILENAME)
        compile(tree, FILENAME, "exec", dont_inherit=True)
        for node in ast.walk(tree):
            if isinstance(node, ast.Try) and node.handlers:
                # A bare `except` in a loop must not swallow the harness's own Stop.
                passing = ast.ExceptHandler(ast.Name(STOP, ast.Load()), None, [ast.Raise()])
                node.handlers.insert(0, ast.copy_location(passing, node.handlers[0]))
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
                if getattr(node.value.func, "id", "") == "input":
                    keyboard.pause_lines.add(node.lineno)
        ast.fix_missing_locations(tree)
        self.wanted = wanted
        self.asking = self.find_askers(tree)
        self.statements = [
            (node, compile(ast.Module([node], []), FILENAME, "exec")) for node in tree.body
        ]
        self.needed = {name for name in wanted if self.defines(tree, name)}

    @staticmethod
    def defines(tree: ast.Module, name: str) -> bool:
        return any(
            getattr(node, "name", "") == name
            or (isinstance(node, ast.Assign) and any(name in names_in(t) for t in node.targets))
            for node in tree.body
        )

    @staticmethod
    def find_askers(tree: ast.Module) -> set[str]:
        """The names through which code can come to read input."""
        uses = [(n.name, names_in(n)) for n in ast.walk(tree) if isinstance(n, DEFINITIONS)]
        asking = {"input", "stdin"}
        while found := {name for name, used in uses if used & asking} - asking:
            asking |= found
        return asking

    def load(self, mode: str | None = None) -> tuple[dict[str, Any], list[dict[str, Any]]]:
        """Runs the top level, less what starts the game. Returns what went wrong on the way.

        With a `mode`, the menu runs too and gets that answer, for the globals that it sets.
        """
        name = "solution" if mode is None else "__main__"
        sys.modules[name] = module = type(sys)(name)
        namespace, troubles = vars(module), []
        answers = [] if mode is None else [mode]
        namespace[STOP] = Stop
        random.seed(2021)

        def answer() -> str:
            return answers.pop() if answers else refuse()

        for node, code in self.statements:
            early = not self.needed <= namespace.keys()
            defining = isinstance(node, DEFINITIONS) or isinstance(
                getattr(node, "value", None), (ast.Lambda, ast.Name)
            )
            if early or defining or mode or not names_in(node) & self.asking:
                ended = attempt(lambda: exec(code, namespace), answer if mode else refuse)  # noqa: B023
                if ended["event"] != "returned":
                    troubles.append({"line": node.lineno, **ended, "early": early})
        screen.take()
        return namespace, troubles

    def survey(self) -> None:
        namespace, troubles = self.load()
        functions = [
            {
                "name": name,
                "parameters": list(value.__code__.co_varnames[: value.__code__.co_argcount]),
                "optional": len(value.__defaults__ or ()),
                "asks": name in self.asking,
            }
            for name, value in namespace.items()
            if getattr(getattr(value, "__code__", None), "co_filename", "") == FILENAME
        ]
        others = {
            str(f["name"]).lower(): f["name"] for f in functions if f["name"] not in self.wanted
        }
        missing = [
            (name, next((others[n] for n in difflib.get_close_matches(name, others, 1, 0.7)), None))
            for name in self.wanted
            if not callable(namespace.get(name))
        ]
        send("loaded", functions=functions, missing=missing, troubles=troubles)

    def try_cases(self, name: str, cases: list[list[int]]) -> None:
        function = self.load()[0][name]
        for case in cases:
            send(**attempt(lambda: function(*case)))  # noqa: B023
            screen.take()

    def converse(self, name: str, arguments: list[int], mode: str | None, weak: list[int]) -> None:
        """Calls a function that talks to the user. Games with a `weak` limit get a computer
        that takes one piece at a time."""
        namespace = self.load(mode)[0]
        function = namespace[name]

        def watch(role: str) -> None:
            original, depth = namespace[role], 0

            def watched(*given: Any, **named: Any) -> object:
                nonlocal depth
                shown = [describe(value)["take"] for value in (*given, *named.values())][:2]
                if depth:
                    return original(*given, **named)
                send("enter", user=role == USER, arguments=shown, output=screen.take())
                depth += 1
                try:
                    move = (
                        1 if role == COMPUTER and shown[-1] in weak else original(*given, **named)
                    )
                finally:
                    depth -= 1
                send("leave", **describe(move))
                return move

            namespace[role] = watched

        if not arguments:
            watch(COMPUTER)
            watch(USER)
        ended = attempt(lambda: function(*arguments), ask_bachet)
        send(**ended, output=screen.take())


def main() -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    warnings.simplefilter("ignore")
    sys.stdout = sys.stderr = io.TextIOWrapper(screen, "utf-8", "replace", write_through=True)
    sys.stdin, builtins.input = keyboard, keyboard.input
    # Pauses and clearing the screen would only cost time.
    time.sleep, os.system = lambda *_: None, lambda *_: 0
    setup = receive()
    sys.path.append(setup["folder"])
    try:
        with open("solution.txt", "rb") as file:
            solution = Solution(decode(file.read(), setup["legacy"]), setup["wanted"])
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        send(
            "unreadable",
            error=getattr(error, "msg", str(error)),
            line=getattr(error, "lineno", None),
        )
        return
    send("ready")
    while True:
        request = receive()
        getattr(solution, request.pop("do"))(**request)


if __name__ == "__main__":
    main()
