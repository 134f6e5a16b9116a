"""Taking secrets out of text that is about to be stored or shown."""

from __future__ import annotations

import re

MASK = "[redacted]"

# Keys that announce themselves: what they begin with, and the pattern of the rest.
_KEYS = (
    (("sk-",), r"(?=[\w-]{0,200}?(?:\d|[a-z][A-Z]))(?=[\w-]{0,60}?[A-Za-z0-9_]{16})[\w-]{20,}"),
    (("sk_live_", "sk_test_", "rk_live_", "rk_test_", "whsec_"), r"[A-Za-z0-9]{16,}"),
    (("ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_"), r"\w{20,}"),
    (("glpat-", "pypi-AgE", "ya29.", "GOCSPX-", "dckr_pat_", "sb_secret_"), r"[\w-]{20,}"),
    (("xoxb-", "xoxp-", "xoxa-", "xoxr-", "xoxs-", "xoxe-", "xapp-"), r"[A-Za-z0-9-]{10,}"),
    (("AKIA", "ASIA"), r"[A-Z0-9]{16}\b"),
    (("AIza",), r"[\w-]{30,}"),
    (("hf_", "npm_", "gsk_", "xai-", "pplx-", "r8_", "shpat_", "dop_v1_", "lin_api_", "sbp_"), r"[A-Za-z0-9]{30,}"),
    (("SG.",), r"[\w-]{20,}\.[\w-]{20,}"),
    (("eyJ",), r"[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*"),
)
_NAMES = (
    *("password", "passwd", "passphrase", "_pass", "_pwd", "secret", "token"),
    *("api_key", "api-key", "api key", "apikey", "access_key", "accesskey", "accountkey", "private_key"),
    *("privatekey", "signing_key", "encryption_key", "master_key"),
)
_NOT_VALUES = frozenset({"none", "null", "true", "false", "undefined", "string", "required", "password", "redacted"})
_NAME_END = r"(?i:[_-]?(?:access_)?key(?:_base)?)?"
_SIGN = r"""(?P<sign>\\?["'*`]{0,2} {0,3}(?::=|=>|[:=])\*{0,2} {0,3}(?:\*\*)?| is (?:\*\*)?| )"""
_CLOSERS = ".)]}:*"
_BARE = r"""[^\s"'`,;&\\]"""
_VALUE = rf"""(?:(?P<mark>\\?["'`])(?P<quoted>[^"'`\\\n]{{4,4000}})(?P=mark)|(?P<bare>{_BARE}{{4,100}}))"""

# Secrets known by what stands around them: lower-case cues, and a pattern whose group 1 is kept.
_SETTINGS = (
    (("://",), r"(://[^\s:/@]{0,200}:)(?!\$|\d+/)[^\s/]{1,400}(?=@[\w\[])"),
    (("://",), r"((?i:https?)://)(?=[\w-]{0,200}\d)[\w-]{24,400}(?=@\w)"),
    (("bearer ",), r"(\b(?i:bearer) +)(?=[\w.~+/-]{0,200}?(?:\d|[a-z][A-Z]))[\w.~+/-]{12,}=*"),
    (("authorization",), r"""((?i:authorization["']?\s?[:=]\s?["']?(?:basic|token) ))[\w.~+/-]{8,}=*"""),
    (("hooks.slack.com/", "/api/webhooks/"), r"(hooks\.slack\.com/services/|/api/webhooks/\d+/)[\w/-]{20,}"),
    (("curl ",), r"""(\s(?:-u|--user)[ =]["']?[^\s:"']{1,100}:)(?![$\d]+\b)[^\s"'$]+"""),
    (("mysql",), r"(\bmysql\w{0,10} [^\n|;&]{0,200}?(?<= )-p)[^\s$]{4,}"),
    (("sig=", "signature="), r"([?&](?i:sig|signature|x-amz-signature)=)[\w%+/=-]{16,}"),
)


def redact(text: str) -> str:
    """The text with `[redacted]` for API keys, tokens, passwords, credentials in URLs and private keys.

    Secrets are known by their shape or their label, so a bare password, like a commit hash, stays.
    """
    # A pattern is compiled only when a cue shows that it may match: most text has none, and hooks have no time.
    if "PRIVATE KEY" in text:
        text = _without_private_keys(text)
    for prefixes, rest in _KEYS:
        for prefix in prefixes:
            if prefix in text:
                text = re.sub(rf"{re.escape(prefix)}(?<![A-Za-z0-9_-].{{{len(prefix)}}}){rest}", MASK, text)
    lower = text.lower()
    for cues, pattern in _SETTINGS:
        if any(cue in lower for cue in cues) and (cues != ("://",) or "@" in text):
            text = re.sub(pattern, rf"\1{MASK}", text)
    names = "|".join(name for name in _NAMES if name in lower)
    return _without_labelled(text, names) if names else text


def _without_private_keys(text: str) -> str:
    """A key that was cut off has no end line, and then reaches as far as its Base64 does."""
    header = r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----"
    whole = r"(?:(?!-----BEGIN)[\s\S]){0,20000}?-----END [A-Z ]{0,40}-----"
    cut_off = r"(?:(?:\s|\\[nr]){0,20}(?:[\w-]{1,20}: [^\n\\]{0,100}|[A-Za-z0-9+/=]{16,})){0,500}"
    return re.sub(f"{header}(?:{whole}|{cut_off})", MASK, text)


def _without_labelled(text: str, names: str) -> str:
    labelled = re.compile(f"(?P<name>(?i:{names})){_NAME_END}{_SIGN}{_VALUE}")
    kept, done, position = [], 0, 0
    while match := labelled.search(text, position):
        start, end = match.span("quoted" if match["quoted"] else "bare")
        position = start  # what is no secret may hold the next label
        if _is_secret(match, match["quoted"] or match["bare"].rstrip(_CLOSERS)):
            if match["bare"] and (rest := re.compile(f"{_BARE}*").match(text, start)):
                end = start + len(rest[0].rstrip(_CLOSERS))
            kept += [text[done:start], MASK]
            position = done = end
    return "".join(kept) + text[done:]


def _is_secret(match: re.Match[str], value: str) -> bool:
    """Tell a value from the code, prose and placeholders that also follow such names."""
    name, sign, quoted = match["name"], match["sign"].rstrip("*"), bool(match["quoted"])
    if value.startswith(("$", "<", "{", "%", "[", "*", "(", "=", "/", "~/", "./")) or value.lower() in _NOT_VALUES:
        return False
    is_password = "pass" in name.lower() or "pwd" in name.lower()
    is_mixed = any(c.isdigit() for c in value) and any(c.isalpha() for c in value) and " " not in value
    if sign in (" ", " is "):
        word_before = match.string[max(match.start() - 12, 0) : match.start()].rpartition(" ")[2]
        if sign == " " and word_before.startswith("--"):
            return is_mixed or quoted
        is_word = "=" not in value.rstrip("=") and not _is_code(value)
        return is_mixed and is_word and len(value) >= (6 if is_password else 20)
    is_constant = name.isupper()
    if quoted and " " in value:
        return is_password and not sign.endswith(": ")  # after a colon, words are more often a form's label
    if quoted:
        return is_password or is_mixed or is_constant or len(value) >= 16
    if sign == "=" and is_constant:
        return "(" not in value and "[" not in value and (is_password or not value.isdigit())
    if _is_code(value):
        return False
    if sign == "=" and is_password and "_" not in value:
        return True
    return is_mixed and len(value) >= (6 if is_password else 8)


def _is_code(value: str) -> bool:
    head, dot, _ = value.partition(".")
    return "(" in value or "[" in value or (bool(dot) and head.isidentifier() and not any(c.isdigit() for c in head))
