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
# A key starts a word, or follows a colour code or an escape such as \n or %20. Python needs each to have one length.
_SEPARATORS = (
    *(r"\\[nrt]", r"%[0-9A-Fa-f]{2}", r"\\x[0-9A-Fa-f]{2}", r"\\u[0-9A-Fa-f]{4}"),
    *(r"\[[mK]", r"[\[;]\dm", r"[\[;]\d\dm", r"[\[;]\d{3}m"),
)
_NAMES = (
    *("password", "passwd", "passphrase", "_pass", "_pwd", "secret", "token"),
    *("api_key", "api-key", "api key", "apikey", "access_key", "accesskey", "accountkey", "private_key"),
    *("privatekey", "signing_key", "encryption_key", "master_key"),
)
# Code uses these for much that is no secret, as in `sort_key = "name"`, so their values have to pass a harder test.
_VAGUE_NAMES = ("_key", "-key", "?key", "&key", "credential", "credentials", "cookie")
_PLAIN_KEYS = ("SORT", "CACHE", "PRIMARY", "FOREIGN", "PARTITION", "PUBLIC")
_NOT_VALUES = frozenset({"none", "null", "true", "false", "undefined", "string", "required", "password", "redacted"})
_NAME_END = r"(?i:[_-]?(?:access_)?key(?:_base)?)?"
_COLOURS = r"(?:\x1b\[[\d;]{0,20}[mK]){0,4}"
_SIGN = (
    rf"""(?P<sign>\\?["'*`]{{0,2}}{_COLOURS} {{0,3}}(?::=|=>|[:=])\*{{0,2}}{_COLOURS} {{0,3}}(?:\*\*)?"""
    rf"| is (?:\*\*)?| ){_COLOURS}"
)
_CLOSERS = ".)]}:*"
_BARE = r"""[^\s"'`,;&\\\x1b]"""
_VALUE = rf"""(?:(?P<mark>\\?["'`])(?P<quoted>[^"'`\\\n]{{4,4000}})(?P=mark)|(?P<bare>{_BARE}{{4,100}}))"""

_URL_PASSWORD = (
    r"(://[^\s:/@\[]{0,200}:)(?!\$|\d{1,5}/)"
    r"""(?:[^\s/]{1,400}|(?<!//\w:)(?![{<%]|(?i:port)/)[^\s@"'`]{0,200}/[^\s/"'`]{1,200})(?=@[\w\[])"""
)
_COOKIE = r"""[\w.%-]{1,100}=(?![=$<{>])(?:"[^"\s]{1,4000}"|[^\s"'`\\;]+)"""
_COOKIES = rf"(?:[\w.%-]{{1,100}}=; ?){{0,20}}{_COOKIE}(?:; ?(?:{_COOKIE}|[\w.%-]{{1,100}}=(?=;)))*"
_SAME_COMMAND = r"(?:[^\n|;&]|(?<=\\)\n){0,200}?(?<=\s)"
_ARGUMENT = (
    r"""(?![-$<{]|(?:flag|option|argument|instead)\b)"""
    r"""(?:(?<=")[^"\n]{1,200}(?<!\\)|(?<=')[^'\n]{1,200}|[^\s"'`\\]{3}[^\s"'`]*)"""
)
_LOGINS = ("docker", "podman", "buildah", "nerdctl", "skopeo", "oras", "registry", "az", "acr", "oc", "cf")
# Programs that take a password on the command line, and the flag that comes before it.
_PASSWORD_FLAGS = (
    (tuple(f"{program} login " for program in _LOGINS), _SAME_COMMAND + "(?:-p[ =]?|--password )"),
    (("sshpass ",), "(?:-v )?-p ?"),  # a later -p is ssh's port
    (("redis-cli ", "valkey-cli "), _SAME_COMMAND + "(?:-a|--pass) "),
    (("mongo ", "mongosh ", "mongodump ", "mongorestore "), _SAME_COMMAND + "(?:-p|--password) "),
    (("mysql", "mariadb"), rf"[\w-]{{0,10}} {_SAME_COMMAND}-p"),
    (("sqlcmd ", "mosquitto_pub ", "mosquitto_sub ", "zip "), _SAME_COMMAND + "-P "),
    (("ldapsearch ", "ldapadd ", "ldapmodify "), _SAME_COMMAND + "-w "),
)

# Secrets known by what stands around them: lower-case cues, and a pattern whose group 1 is kept.
_SETTINGS = (
    (("://",), _URL_PASSWORD),
    (("://",), r"((?i:https?)://)(?=[\w-]{0,200}\d)[\w-]{24,400}(?=@\w)"),
    (("bearer ", "bearer%20"), r"((?i:bearer)(?: +|%20))(?=[\w.~+/-]{0,200}?(?:\d|[a-z][A-Z]))[\w.~+/-]{12,}=*"),
    (("authorization",), r"""((?i:authorization["']?\s?[:=]\s?["']?(?:basic|token) ))[\w.~+/-]{8,}=*"""),
    (("cookie",), rf"""((?:(?i:cookie)\\?["']?: ?|--cookie[ =])\\?["']?){_COOKIES}"""),
    (("hooks.slack.com/", "/api/webhooks/"), r"(hooks\.slack\.com/services/|/api/webhooks/\d+/)[\w/-]{20,}"),
    (("curl ",), r"""(\s(?:-u|--user)[ =]["']?[^\s:"']{1,100}:)(?![$\d]+\b)[^\s"'$]+"""),
    (("curl ",), rf"""(\s-b ["']?){_COOKIES}"""),
    (("key=",), r"""(KEY=["']?)(?=[A-Za-z]{0,40}\d)[A-Za-z0-9]{16}[\w+/-]*=*"""),
    (("sig=", "signature="), r"([?&](?i:sig|signature|x-amz-signature)=)[\w%+/=-]{16,}"),
    *(
        (programs, rf"""((?:{"|".join(programs)}){flag}(?:\\?["'])?){_ARGUMENT}""")
        for programs, flag in _PASSWORD_FLAGS
    ),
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
                text = _without_keys(text, re.escape(prefix), rest)
    lower = text.lower()
    for cues, pattern in _SETTINGS:
        for cue in cues:
            if cue in lower and (cue != "://" or "@" in text):
                text = re.sub(pattern, rf"\1{MASK}", text)
                break
    names = "|".join(re.escape(name) for name in (*_NAMES, *_VAGUE_NAMES) if name in lower)
    return _without_labelled(text, names) if names else text


def _without_keys(text: str, prefix: str, rest: str) -> str:
    starts = [f"(?<![A-Za-z0-9_-]{prefix})"]
    if "[" in text or "\\" in text or "%" in text:
        starts += [f"(?<={separator}{prefix})" for separator in _SEPARATORS]
    return re.sub(f"{prefix}(?:{'|'.join(starts)}){rest}", MASK, text)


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
    is_path = value.startswith(("/", "~/", "./")) and "+" not in value and not value.endswith("=")  # or else Base64
    if is_path or value.startswith(("$", "<", "{", "%", "[", "*", "(", "=")) or value.lower() in _NOT_VALUES:
        return False
    if "\x1b" in sign:
        sign = re.sub(_COLOURS, "", sign)
    is_password = "pass" in name.lower() or "pwd" in name.lower()
    is_mixed = any(c.isdigit() for c in value) and any(c.isalpha() for c in value) and " " not in value
    if name.lower() in _VAGUE_NAMES:
        is_plain = match.string.endswith(_PLAIN_KEYS, 0, match.start()) or sign in (" ", " is ")
        return not is_plain and _suits_a_key(name, sign, value, is_mixed)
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


def _suits_a_key(name: str, sign: str, value: str, is_mixed: bool) -> bool:
    if sign == "=" and name.isupper():  # as in a shell or a .env file
        return "(" not in value and "[" not in value
    if _is_code(value) or value.endswith("Key"):  # as in `public_key: Ed25519PublicKey`
        return False
    if name[0] in "?&":
        return len(value) >= (6 if is_mixed else 16)
    return bool(re.search(r"(?=[A-Za-z]{0,40}\d)(?=\d{0,40}[A-Za-z])[A-Za-z0-9]{10}|[a-z]{20}", value))


def _is_code(value: str) -> bool:
    head, dot, _ = value.partition(".")
    return "(" in value or "[" in value or (bool(dot) and head.isidentifier() and not any(c.isdigit() for c in head))
