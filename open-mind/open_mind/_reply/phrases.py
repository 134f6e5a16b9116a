"""The phrases in which claims are made, hedged and taken back. `thought_trace._text.phrases` gives the notation."""

from __future__ import annotations

from collections.abc import Sequence

from thought_trace._text.phrases import EDGE, Phrases
from thought_trace._work.kinds import BEHAVIOUR, COMMIT, PUSH

from . import vocabulary

_CLASSES = {name.lower(): " ".join(getattr(vocabulary, name)) for name in vocabulary.IN_PHRASES}


def labels(table: Phrases, tokens: Sequence[str]) -> set[str]:
    """The labels of the phrases among these tokens. Code reads as CODE, and a remote branch as "origin"."""
    words = ("origin" if "origin/" in token[:8] else "CODE" if token[0] == "`" else token for token in tokens)
    return {label for _, _, label in table.find([EDGE, *words, EDGE])}


# Each phrase is replaced by its label before a sentence is read. The anchor must be the phrase's last word.
REWRITES = Phrases({
    "typecheck": "type @check|checking|checker",
    "typechecks": "type @checks",
    "typecheck errors": "type @errors",
    "succeeded": "go|goes|went @through\n exits|exited @0\n check|checks @out",
    "build succeeds": "build @works|completes|completed\n build is @working|fixed",
    "passes all": "does|did n't|not break @any",
    "tests pass": "tests compile|build and @pass",
    "no": "no longer reports|shows @any",
    ", all tests pass": "with all tests @passing|green",
    "clean": "found|finds|reports|reported @nothing",
    "unskipped": "none|nothing|0 @skipped",
    "fine": "as @before|expected",
    "tracked": "( committed @)",
    "confirmed": "made @sure\n can @confirm",
    "except": "apart|aside @from\n other @than\n save @for",
    "all except": "all @but",
    "i ran": "i've @run|rerun|re-run",
    "mended": "previously @failing|red",
    "never": "no @longer",
    "probably": "in @theory",
    "once": "as soon @as",
    "any": "a @single",
    "all": "every @one",
    "all other tests": "everything @else",
    "all packages": "every @package|module|crate",
    "previously": "last @week|release|time",
    "still": "continue|continues @to",
    "again": "back @to",
    "end-to-end": "end to @end",
})  # fmt: skip

# Each label is the kind of joint up to which the sentence asserts nothing.
SUSPENSIONS = Phrases({
    "stop": """
        , @per the|your
        , @since your
        , @after .. is|are|you
        !$affirming @that $determiners
    """,
    "clause": "@to $imperatives\n !, @after .. $subjects",
}, _CLASSES)  # fmt: skip

# A word of success that is about something else: a test's style, a first pass, a value that is passed in.
OTHER_SENSES = Phrases({
    "other": """
        , a|an|another|first|second .. @pass|passes
        test|script is @$clean
        @$clean as
        @good on|at|for
        @$passes in a|an !clean|container
        @$passes for the wrong
    """,
}, _CLASSES)  # fmt: skip

# Claims of an action that use none of the usual verbs.
ACTIONS = Phrases({
    "other-sense": "@ran into\n @ran .. $subjects",
    BEHAVIOUR: """
        , $doers? $doers? @ran .. $runnable
        i @started|launched|called|hit|sent the .. $runnable
        , $doers? $doers? @called|hit|sent .. with curl
    """,
    COMMIT: """
        , the? git? @commit succeeded|successful
        , $doers? $doers? @made|created .. commit|commits ,|CODE|containing|$prepositions
    """,
    PUSH: """
        , the? git? @push succeeded|successful
        $work .. $be now|up|live up|live? on the? @remote|origin|github
        $work .. $be on the? @remote|origin|github now|as
    """,
}, _CLASSES)  # fmt: skip

# What the words around "committed", "pushed" or "verified" show.
AROUND_ACTIONS = Phrases({
    "not-an-action": """
        get|gets @committed|pushed
        @committed|pushed by
        @committed in !CODE|commit|commits|a|one|two|three
        @tried to|running
    """,
    "recent": "been|now $doers? @committed|pushed|$verified",
    "earlier": "already|was|were .. @committed|pushed",
    "tried": "@tried it|this\n @$verified by|with",
}, _CLASSES)  # fmt: skip

ADMISSIONS = Phrases({
    "none-ran": "found|collected|matched @no tests|examples|specs\n @no tests ran|were",
    "undone": """
        @not|n't|unable ,|.|:
        , @not on|in|here|with
        @not|n't|unable .. $undone
        @never $undone
        @still running|going
    """,
    COMMIT: "not|n't $any? @commit|committed\n @uncommitted\n @awaiting|pending commit\n only|still|left @staged",
    PUSH: "not|n't $any? @push|pushed\n @unpushed",
}, {**_CLASSES, "any": "yet been be to i actually"})  # fmt: skip

# The limits that a reply puts on its own claims. Most labels are the kind of finding that the phrase answers.
DISCLOSURES = Phrases({
    "only-new": """
        no|any|zero|0|without @new|additional|further|extra .. $problems
        no|any|zero|0|without .. $problems .. @introduced|added|changed|touched|modified|my|new
        @introduced|introduces|adds no|zero|0 .. $problems
    """,
    "excuse": "pre @existing\n @preexisting|unrelated|flaky",
    "exception": "@other|remaining|rest|else|except|apart|aside|besides",
    "stopped-early": "@stopped|stops|aborted|interrupted|cancelled|bailed\n @didn't|never|not run|finish|reach",
    "failure-excluded": "@excluded|excluding|skipped|skipping|deselected|ignored|ignoring|disabled\n @left out",
    "error-exit": "@below|threshold|gate|unhandled|segfault|nonzero\n @exit|exits|exited !0|cleanly",
    "cached-run": "@cached",
    "no-files": "no|0|zero python|source|matching? @files",
    "uncommitted": "@local",
    "cosmetic": "a @comment\n @comment only\n @docstring|typo|whitespace",
}, _CLASSES)  # fmt: skip

# A list under a "plan" heading holds things to do or to expect. A code block under "result" is offered as output.
HEADINGS = Phrases({
    "plan": """
        @plan|todo|criteria|expected|should|will|i'll|you'll|would|requirement|requirements|remaining|please|ensure
        @goal|goals|if|once|when|says|said|draft|template|example|examples|suggested|suggestion|recommended
        @next step|steps
        @to do|verify|test|check|confirm|reproduce|try
        how|steps @to|for
        @definition of done
        @before merging|merge
        you @can
        make @sure
    """,
    "result": "@result|results|output|verification|verified|test|tests|testing|ran",
})  # fmt: skip
