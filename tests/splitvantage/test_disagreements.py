import pytest

from splitvantage import split

DIFFERENT = [
    ("Paris", "Lyon."),
    ("B", "C"),
    ("42", "After some working, the answer is 17."),
    ("Answer: 1912", "It split off late.\n\n**Answer:**\n1997"),
    ("Answer: J. Root", "Answer: K. Williamson"),
    (r"So he makes \boxed{539} dollars.", r"The profit is $\boxed{1,539}$."),
    ("Yes, run the down step and it is undone.", "No. The column's data is gone for good."),
    ("The capital of Australia is Sydney.", "The capital of Australia is Canberra."),
    ("Canberra is the capital of Australia, in the south.", "Sydney is the capital of Australia, in the south."),
    ("Use a pool. The default timeout is 30 seconds.", "Raise it. The default timeout is 60 seconds."),
    ("Go ahead, then. The migration is reversible.", "Take care, then. The migration isn't reversible."),
    ("That flag needs Python 3.9 or later to work.", "That flag needs Python 3.11 or later to work."),
]
COMPATIBLE = [
    ("Paris", "It is Paris, France."),
    ("Answer: 1.33 GB/s", "Answer: 1.3 GB/s"),
    ("Answer: 1,000", "Answer: 1000.0"),
    ("Answer: three", "Answer: 3 times"),
    ("Answer: Gabriel García Márquez", "Answer: Garcia Marquez"),
    ("Answer: 1912", "Answer: I don't know"),
    ("Answer: 1912", "Answer: 4 May 1912"),
    ("Yes, it works.", "No problem, it works fine for this."),
    ("Use a queue.", "Try a buffer."),
    ("The first loop takes 3 steps. The first loop takes 9 steps.", "The first loop takes 9 steps. That is all."),
    ("If the migration is not reversible, stop there.", "The migration is reversible, so stop there."),
    ("I am not sure the migration is reversible.", "In this case the migration is reversible."),
    (
        "Set it like this, in the file:\n```\nthe retry limit = 3\n```",
        "Set it like this, in the file:\n```\nthe retry limit = 5\n```",
    ),
]


def disagreements(a, b):
    return split("What is it?", lambda prompt: a, lambda prompt: b).disagreements


@pytest.mark.parametrize(("a", "b"), DIFFERENT)
def test_a_contradiction_is_quoted_once(a, b):
    [found] = disagreements(a, b)
    assert found.a in a
    assert found.b in b


@pytest.mark.parametrize(("a", "b"), COMPATIBLE)
def test_a_difference_in_wording_is_no_contradiction(a, b):
    assert disagreements(a, b) == []


@pytest.mark.parametrize("answer", [answer for pair in DIFFERENT + COMPATIBLE for answer in pair][::3])
def test_an_answer_agrees_with_itself(answer):
    assert disagreements(answer, answer) == []


@pytest.mark.parametrize(
    ("task", "a", "b", "differ"),
    [
        ("Redis or Postgres?", "Use Redis", "Use Postgres", True),
        ("Redis vs Postgres for jobs?", "It is close. I'd go with Redis over Postgres.", "Postgres, not Redis.", True),
        ("Choose between tabs and spaces.", "Tabs are better for this code.", "I recommend spaces here.", True),
        ("Should we use Go, Rust or Zig?", "Pick Go, since Rust is slow to build.", "Use Rust for the core.", True),
        ("Redis or Postgres?", "Use Redis.", "Redis is better than Postgres here.", False),
        ("Redis or Postgres?", "Redis would lose your jobs. Use Postgres.", "Don't use Redis. Use Postgres.", False),
        ("Redis or Postgres?", "Use Redis if jobs may be lost.", "Use Postgres.", False),
        ("Redis or Postgres?", "Use Redis for locks and Postgres for jobs.", "Use Postgres.", False),
    ],
)
def test_a_choice_among_the_options_that_the_task_names(task, a, b, differ):
    assert len(split(task, lambda prompt: a, lambda prompt: b).disagreements) == differ


def test_finding_no_contradiction_is_not_reported_as_agreement():
    assert "cannot tell whether they agree" in str(split("How?", lambda _: "Use a queue.", lambda _: "Try polling."))
    assert "answers are the same" in str(split("How?", lambda _: "Use a queue.", lambda _: "Use a queue."))
