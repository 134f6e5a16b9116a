"""The quick test that skips text must never skip a claim."""

from open_mind._reply import statements
from open_mind._reply.find import find_claims
from support.cases import cases


def test_the_prefilter_loses_no_firm_claim(monkeypatch):
    def firm_claims():
        return {(reply, claim) for reply in replies for claim in find_claims(reply) if claim.firm}

    replies = {case["reply"] for case in cases("unsupported-claim")}
    filtered = firm_claims()
    monkeypatch.setattr(statements, "may_claim", lambda text, words: True)
    assert [reply for reply, _ in firm_claims() - filtered] == []
