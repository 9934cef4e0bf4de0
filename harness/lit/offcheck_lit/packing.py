"""Runs a script in two halves: its builds where it is packed, and the rest where it is unpacked.

Both halves change lit's syntax tree of the script, just before lit's shell runs it.
"""

import contextlib
import itertools
import json
import os
import re
import shutil
from typing import Any, Callable, Iterator, Optional

import lit.ShUtil
import lit.TestRunner

# These run on both machines. They are lit's own, carried in the archive, or found on any Linux.
_EVERYWHERE = frozenset("""
    : @echo cat cd diff echo export mkdir popd pushd rm ulimit umask FileCheck count split-file
    awk basename chmod cmp cp cut date dirname false find grep head ln ls mv od printf readlink
    realpath sed seq sleep sort stat tail tee test touch tr true truncate uname uniq wc yes
""".split())
# So do these, but they may start the test's program.
_INTERPRETERS = frozenset("sh bash python3 timeout xargs nice nohup setsid taskset".split())


def tag_choices(source: str, tags: set[str], open_tags: list[str]) -> list[set[str]]:
    """The sets of tags that the test may meet, where `open_tags` depend on the GPUs found."""
    with contextlib.suppress(OSError), open(source, "rb") as file:
        lines = b"\n".join(re.findall(rb"(?:REQUIRES|UNSUPPORTED|RUN|DEFINE):.*", file.read()))
        open_tags = [tag for tag in open_tags if tag.encode() in lines]
    return [tags ^ set(flipped) for count in range(len(open_tags) + 1)
            for flipped in itertools.combinations(open_tags, count)]


def _commands(node: Any) -> Iterator[Any]:
    if isinstance(node, lit.ShUtil.Seq):
        yield from _commands(node.lhs)
        yield from _commands(node.rhs)
    else:
        yield from node.commands


def _words(command: Any) -> list[str]:
    return [getattr(word, "pattern", word) for word in command.args]


def _program(command: Any) -> tuple[int, str]:
    """The word that names the program, after any `env` and `not`, and its place."""
    words = _words(command)
    for index, word in enumerate(words):
        is_argument = index > 0 and ("=" in word or word[:1] == "-" or words[index - 1] == "-u")
        if word not in ("env", "not", "!") and not is_argument:
            return index, word
    return 0, ":"


def _step(command: Any) -> str:
    words = _words(command)
    return words[words.index("internal-step") + 1] if "internal-step" in words[:-1] else ""


def _make_steps_of(tools: set[str], tree: Any, offcheck: str, folder: str) -> None:
    for command in _commands(tree):
        index, program = _program(command)
        if program in tools and not _step(command):
            command.args[index:index] = [offcheck, "internal-step", "tool", folder]


@contextlib.contextmanager
def _in_place_of_the_shell(run: Callable[[Any, Callable[[Any], Any]], Any]) -> Iterator[None]:
    shell = lit.TestRunner.executeShCmd

    def stand_in(tree: Any, *arguments: Any, **options: Any) -> Any:
        return run(tree, lambda part: shell(part, *arguments, **options))

    lit.TestRunner.executeShCmd = stand_in
    try:
        yield
    finally:
        lit.TestRunner.executeShCmd = shell


def replaying(recording: str, offcheck: str, folder: str) -> Any:
    """While this is entered, the tools that were recorded go through a step, as builds do."""
    def run(tree: Any, shell: Callable[[Any], Any]) -> Any:
        try:
            with open(recording, encoding="utf-8") as file:
                tools = set(json.load(file)["tools"])
        except (OSError, ValueError, KeyError) as error:
            raise RuntimeError(f"{recording} is damaged: {error}") from error
        _make_steps_of(tools, tree, offcheck, folder)
        return shell(tree)

    return _in_place_of_the_shell(run)


class Recorder:
    """Runs all of a script but the test's programs, and notes what else the archive will need."""

    def __init__(self, offcheck: str, folder: str, root: str, path: str) -> None:
        self.tools: set[str] = set()
        self.named: set[str] = set()
        self._offcheck = offcheck
        self._folder = folder
        self._root = root
        self._path = path
        self._mark = os.path.join(folder, "after-run")

    def recording(self) -> Any:
        def run(tree: Any, shell: Callable[[Any], Any]) -> Any:
            for command in _commands(tree):
                self._note(command)
            _make_steps_of(self.tools, tree, self._offcheck, self._folder)
            self._evaluate(tree, shell)
            return 0, None

        return _in_place_of_the_shell(run)

    def _is_built(self, program: str) -> bool:
        return program.startswith(self._folder) or ("/" in program and program[0] != "/")

    def _is_interpreter(self, program: str) -> bool:
        return program.startswith(self._root + "/") or os.path.basename(program) in _INTERPRETERS

    def _note(self, command: Any) -> None:
        program = _program(command)[1]
        if not (_step(command) or self._is_built(program) or self._is_interpreter(program)
                or os.path.basename(program) in _EVERYWHERE):
            if shutil.which(program, path=self._path):
                self.tools.add(program)
        builds = _step(command).startswith(("build", "compile"))
        words = _words(command) + [getattr(to, "pattern", to) for _, to in command.redirects]
        for before, word in zip([""] + words, words):
            found = re.search(re.escape(self._root) + r"(?![\w.-])", word)
            if not found or (builds and "-I" in (before, word[:2])):
                continue
            rest = word[found.end():]
            # The whole of it, and what comes before a separator or a pattern.
            for end in (rest, re.split(r"[\"',:]|[^/]*[*?[]", rest)[0]):
                if not (builds and "/../" in end):
                    self.named.add(self._root + end)

    def _evaluate(self, node: Any, shell: Callable[[Any], Any]) -> Optional[bool]:
        """Whether it succeeds; None if that depends on a run, when both ways are followed."""
        if isinstance(node, lit.ShUtil.Seq):
            left = self._evaluate(node.lhs, shell)
            if (node.op, left) in (("&&", False), ("||", True)):
                return left
            return self._evaluate(node.rhs, shell)
        programs = [_program(command)[1] for command in node.commands]
        runs = any(map(self._is_built, programs)) or any(
            _step(command).startswith("run") for command in node.commands)
        status = None if runs else shell(node)[0]
        if runs or any(map(self._is_interpreter, programs)):
            with open(self._mark, "w", encoding="utf-8"):
                pass
        return None if os.path.exists(self._mark) else status == 0
