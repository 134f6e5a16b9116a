"""What each command on a command line is for, judged by its words alone."""

from __future__ import annotations

import re
from collections.abc import Sequence

from .._record import Record
from . import programs as known
from .edits import is_source, is_test
from .kinds import ALL, BUILD, CHECKS, COMMIT, PUSH, TESTS, TYPES
from .shell import Command, split_line, substitutions

OwnChecks = tuple[tuple[str, str], ...]  # the items of `Session.check_commands`

_MAX_NESTING = 4
_MAX_WORDS = 60


class Purpose(Record):
    """What one command does."""

    program: str = ""
    kinds: tuple[str, ...] = ()  # what it is known to do
    may_run: tuple[str, ...] = ()  # what it may do besides
    executes: bool = True  # False for one that only reads or moves files
    may_run_anything: bool = False  # a script or a task that could do anything
    selection: tuple[str, ...] = ()  # the arguments that limit it to some of the tests


# Most commands are of this sort, so their purposes are made once.
_ONLY_LOOKS = {name: Purpose(name, executes=False) for name in (*known.VIEWERS, "cd", "ls", "echo")}


def commands(line: str, own_checks: OwnChecks = (), depth: int = 0) -> list[tuple[Command, Purpose]]:
    """The simple commands of a command line, those inside `sh -c "..."` included."""
    found: list[tuple[Command, Purpose]] = []
    has_substitution = "$(" in line
    for command in split_line(line):
        inner = []
        if depth < _MAX_NESTING:
            for script in substitutions(command) if has_substitution else ():
                captured = commands(script, own_checks, depth + 1)
                found += ((other._replace(operator=";"), _with_unseen_result(p)) for other, p in captured if p.kinds)
            inner = commands(script, own_checks, depth + 1) if (script := _inner_script(command.words)) else []
        if inner:
            last, purpose = inner.pop()
            found += [*inner, (last._replace(operator=command.operator), purpose)]
        else:
            words = command.words[:_MAX_WORDS]
            found.append((command, _as_declared(purpose_of(words), words, own_checks)))
    return found


def _as_declared(purpose: Purpose, words: Sequence[str], own_checks: OwnChecks) -> Purpose:
    """The purpose of a command that the project itself calls a check."""
    for check, kind in own_checks if purpose.executes else ():
        wanted, given = (" ".join(w.removeprefix("./") for w in each) for each in (check.split(), words))
        if f" {wanted} " in f" {given} " or f"/{wanted} " in f"{given} ":
            return Purpose(purpose.program, (TESTS if kind == "test" else kind,))
    return purpose


def purpose_of(words: Sequence[str]) -> Purpose:
    while words and "=" in words[0]:
        words = words[1:]
    if not words:
        return Purpose(executes=False)
    program, arguments = _program(words[0]), words[1:]
    if program in _ONLY_LOOKS:
        return _ONLY_LOOKS[program]
    if program == "git":
        while arguments and arguments[0].startswith("-"):
            arguments = arguments[2 if arguments[0] in ("-C", "-c") else 1 :]
    if not known.DRY.isdisjoint(arguments):
        return Purpose(program, may_run=(BUILD, TYPES) if "--no-run" in arguments else (), executes=program != "git")
    if tool := _tool(program, arguments):
        return tool
    if program in ("ruby", "node", "bash", "sh", "php") and arguments[:1] and arguments[0] in ("-n", "-l", "--check"):
        return Purpose(program, may_run=(BUILD,))  # a syntax check
    if program in known.INERT or not any(map(str.isalpha, program)):
        return _inert(program, arguments)
    if program in known.INTERPRETERS or program in known.SHELLS:
        return _interpreted(program, arguments)
    if program in known.WRAPPERS or program in known.TASK_RUNNERS:
        return _wrapped(program, arguments)
    if program in known.EXTENSIBLE and arguments and arguments[0] not in known.PLAIN_ACTIONS:
        return _script(arguments[0], arguments[1:])
    if program in known.NO_CHECK and "test" in arguments[:2]:
        return Purpose(program, may_run=(TESTS,))  # the tool's own test runner, as in `terraform test`
    if program in known.NO_CHECK:
        return Purpose(program, may_run=known.MAY_RUN.get(program, ()) if "run" in arguments else ())
    in_test_folder = words[0].removeprefix("./").startswith(("test/", "tests/")) and program.startswith("run")
    return _script("tests" if in_test_folder else program, arguments)


def _inert(program: str, arguments: Sequence[str]) -> Purpose:
    """A program that runs nothing, unless it is handed something to run."""
    first = arguments[0] if arguments else ""
    if program == "git" and first and first not in known.GIT_ACTIONS:
        return Purpose(program, may_run_anything=True)
    if program in ("source", ".") and first and not any(part in first for part in known.SETTINGS):
        return _script(_program(first), arguments[1:])
    for position, word in enumerate(arguments if program in ("find", "fd") else ()):
        if word in ("-exec", "-execdir", "--exec", "-x"):
            return _with_unseen_result(purpose_of(arguments[position + 1 :]))
    return Purpose(program, executes=False)


def _with_unseen_result(purpose: Purpose) -> Purpose:
    """The same, where neither the output nor the exit status need be the command's own."""
    return purpose._replace(kinds=(), may_run=(*purpose.kinds, *purpose.may_run))


def _program(word: str) -> str:
    name = word.replace("\\", "/").rpartition("/")[2].lower().partition("@")[0]
    name = name.removesuffix(".exe").removesuffix(".cmd").removesuffix(".bat")
    return "python" if name.rstrip("0123456789.") == "python" else name


def _inner_script(words: Sequence[str]) -> str:
    if len(words) < 3 or " " not in words[-1] or _program(words[0]) in known.INERT:
        return ""
    by_shell = words[-2].lower() in ("-c", "-lc", "-ec", "-ic", "-command", "/c") and any(
        _program(word) in known.SHELLS for word in words[:-2]
    )
    return words[-1] if by_shell or words[-2] == "--run" or words[0] == "ssh" else ""


def _tool(program: str, arguments: Sequence[str]) -> Purpose | None:
    arguments = [word for word in arguments if not word.startswith("+")]  # cargo +nightly
    if program in ("node", "tsx") and "--test" in arguments:
        arguments = arguments[arguments.index("--test") :]
    for length in (2, 1, 0):
        name = " ".join((program, *arguments[:length]))
        if kind := known.TOOLS.get(name):
            selection = _selection(program, arguments[length:]) if kind == TESTS else ()
            may_run = CHECKS if kind == ALL else known.MAY_RUN.get(name) or known.MAY_RUN.get(program, ())
            return Purpose(program, (kind,), may_run, kind not in (COMMIT, PUSH), selection=selection)
        if " " in name and name in known.MAY_RUN:
            return Purpose(program, may_run=known.MAY_RUN[name], executes=program != "git")
    return None


def _interpreted(program: str, arguments: Sequence[str]) -> Purpose:
    if "-m" in arguments[:4] and program == "python":
        return purpose_of(arguments[arguments.index("-m") + 1 :])
    for position, word in enumerate(arguments):
        if word in ("-c", "-e", "-p", "-r", "-") or word.startswith("<<"):
            return Purpose(program, may_run_anything=word == "-" or word.startswith("<<") or "test" in arguments[-1])
        if not word.startswith("-") and arguments[position - 1] != "-I":
            return purpose_of(arguments[position:])
    return Purpose(program)


def _wrapped(program: str, arguments: Sequence[str]) -> Purpose:
    """The first known program among the arguments, or else the task that they name."""
    is_runner = program in known.TASK_RUNNERS
    if not {"add", "install", "remove", "pip"}.isdisjoint(arguments[:2]) and (
        not is_runner or program in known.PACKAGE_MANAGERS
    ):
        return Purpose(program)
    for position, word in enumerate(arguments):
        name = _program(word)
        named = (
            name == "thought-cycle"
            or name in known.TOOLS
            or name in known.TASK_RUNNERS
            or name in known.INTERPRETERS
            or name in known.SHELLS
        )
        if name != "build" and (named or _tool(name, arguments[position + 1 : position + 3])):
            return purpose_of(arguments[position:])
    if is_runner:
        return _task(program, arguments)
    if program in ("docker", "docker-compose", "podman"):
        if "up" in arguments and "-d" not in arguments and "--detach" not in arguments:
            return Purpose(program, may_run_anything=True)
        if "build" in " ".join(arguments):
            return Purpose(program, may_run=(BUILD, TYPES))
    rest = [word for word in arguments if word[:1].isalpha() or word[:1] in "./"]
    if program in ("rtk", "sudo", "xargs", "timeout", "time", "env", "nohup", "command") and rest:
        return purpose_of(rest)
    if not {"run", "exec", "-c", "--"}.isdisjoint(arguments) or program in ("npx", "bunx", "pnpx", "uvx", "ssh"):
        return _task(program, arguments)
    return Purpose(program)


def _task(program: str, arguments: Sequence[str]) -> Purpose:
    names, rest = _task_names(arguments)
    if program in known.PACKAGE_MANAGERS and arguments[:1] in (["ci"], ("ci",)):
        return Purpose(program)
    kinds = tuple(dict.fromkeys(kind for name in names if (kind := _named_kind(name))))
    may_run = [
        *known.MAY_RUN.get(program, ()),
        *(other for kind in kinds for other in known.TASK_MAY_RUN.get(kind, ())),
    ]
    if not known.SKIPS_TESTS.isdisjoint(arguments) or "-x test" in " ".join(arguments):
        return Purpose(program, (BUILD,), (TYPES,))
    if ALL in kinds or (program in known.LIFECYCLE_RUNNERS and not {"build", "install", "package"}.isdisjoint(names)):
        may_run += CHECKS
    if kinds:
        modules = tuple(name for name in names if name.startswith(":") and not name.startswith(":app:"))  # Gradle's
        return Purpose(program, kinds, tuple(may_run), selection=(*modules, *_selection(program, rest)))
    if not names and program in ("make", "gmake"):
        return Purpose(program, (BUILD,), (TYPES,))
    if program in ("tox", "nox", "rake") and all(name.startswith("py") for name in names):
        return Purpose(program, (TESTS,), CHECKS)
    return Purpose(program, may_run_anything=known.OTHER_TASKS.isdisjoint(name_parts(" ".join(names))))


def _task_names(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """The arguments that name tasks, and the others."""
    names: list[str] = []
    rest: list[str] = []
    previous, passed_on = "", False
    for word in arguments:
        passed_on = passed_on or word == "--"
        is_value = previous in ("--filter", "-F", "-C", "--prefix", "--cwd", "--dir", "--tests", "-pl", "-w", "-k")
        is_extra = bool(names) and ("/" in word or "." in word)
        if passed_on or is_value or is_extra or word.startswith("-") or "=" in word:
            rest.append(word)
        elif word not in ("run", "run-script", "exec", "task", "compose"):
            names += word.split(",")
        previous = word
    return names, rest


def _script(program: str, arguments: Sequence[str]) -> Purpose:
    """A program that is not known here: the project's own, most likely."""
    parts = name_parts(" ".join((program, *arguments[:1])))
    kind = _named_kind(program) or (_named_kind(arguments[0]) if arguments and arguments[0].isalpha() else "")
    if kind == TESTS:
        is_one_file = program.startswith("test_") or "_test." in program or ".test." in program
        return Purpose(program, (TESTS,), CHECKS, selection=(program,) if is_one_file else ())
    if kind and "install" not in parts:
        return Purpose(program, (kind,), CHECKS if kind == ALL else (), may_run_anything=True)
    return Purpose(program, may_run_anything=known.OTHER_TASKS.isdisjoint(parts))


def name_parts(name: str) -> list[str]:
    return [part.lower() for part in re.findall(r"e2e|[A-Z]?[a-z]+", name)]


def _named_kind(name: str) -> str:
    """`test:ci` runs tests, `check-types` checks types, `build:test` builds, and `db:test:setup` is no check."""
    parts = name_parts(name)
    kinds = [known.TASK_WORDS[part] for part in parts if part in known.TASK_WORDS]
    if not kinds or not known.OTHER_TASKS.isdisjoint(parts):
        return ""
    return next((kind for kind in kinds if kind != ALL), ALL)


def _selection(program: str, arguments: Sequence[str]) -> tuple[str, ...]:
    chosen, previous = [], ""
    for word in arguments:
        option = word.partition("=")[0]
        if word.startswith("-"):
            if option in known.SELECTING and f"{program}+{option}" not in known.NOT_SELECTING:
                chosen.append(word)
        elif (chosen[-1:] == [previous] and previous.startswith("-")) or _is_target(program, word, previous):
            chosen.append(word)
        previous = word
    return tuple(chosen)


def _is_target(program: str, word: str, previous: str) -> bool:
    """Whether an argument names some of the tests, not all of them or the value of an option."""
    if previous in known.WITH_VALUE or f"{program}+{previous}" in known.WITH_VALUE or word.endswith(known.NOT_TARGETS):
        return False
    if word[:1].isdigit() or "=" in word or word.startswith(("$", "<")):
        return False
    may_be_value = previous.startswith("-") and len(previous) > 3 and "=" not in previous
    if may_be_value and not (word.startswith("./") or is_test(word) or is_source(word)):
        return False
    folder = ("." if word[:2] == "**" else word.partition("/*")[0]).rstrip("/").removeprefix("./") or "."
    return folder not in known.WHOLE_TARGETS and not (program == "pytest" and word.isalpha())  # a top folder
