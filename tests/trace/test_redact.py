import pytest

from thought_trace import redact

RANDOM = "aB3dE5fG7hJ9kL1mN2pQ4rS6tU8vW0xY"  # put together at run time, so that no scanner takes it for a leak
BEGIN, END = (f"-----{word} RSA PRIVATE KEY-----" for word in ("BEGIN", "END"))


@pytest.mark.parametrize(
    ("context", "secret"),
    [
        *(("Use {} now.", prefix + RANDOM) for prefix in ("sk-", "sk-ant-api03-", "sk-proj-", "sk_live_", "ghp_")),
        *(("Use {} now.", prefix + RANDOM) for prefix in ("github_pat_", "glpat-", "xoxb-1-", "AIza", "hf_", "npm_")),
        ("id {}.", "AKIA" + RANDOM[:16].upper()),
        ("jwt: {}", f"eyJ{RANDOM}.eyJ{RANDOM}.{RANDOM}"),
        ("postgres://app:{}@db/main", "p@ss!"),
        ("redis://:{}@localhost", "letmein"),
        ("https://{}@example.com/a.git", RANDOM),
        ("-H 'Authorization: Bearer {}'", RANDOM),
        ("Authorization: Basic {}", "dXNlcjpwYXNz"),
        ("export DB_PASSWORD={} && make", "letmein"),
        ("AWS_SECRET_ACCESS_KEY={}", f"{RANDOM}/a+b"),
        ("aws_secret_access_key = {}", RANDOM),
        ('{{"api_key": "{}", "n": 1}}', RANDOM),
        ('{{\\"token\\": \\"{}\\"}}', RANDOM),
        ("password = '{}'", "correct horse"),
        ("the token password={}", "hunter2"),
        ("SESSION_TOKEN={}", RANDOM * 20),
        ("PGPASSWORD={}", "let.me.in"),
        ("1→{}", f"{BEGIN}\n2→{RANDOM}\n3→{END}"),
        ("password: {}", "hunter2"),
        ("The password is {}.", "hunter2"),
        ("The password is **{}**.", "hunter2"),
        ("- token: **{}**", RANDOM),
        ("- `api_key`: `{}`", RANDOM),
        ("login --password {} --verbose", "hunter2"),
        ("https://example.com/?access_token={}&page=2", RANDOM),
        ("curl -u me:{} example.com", "letmein"),
        ("mysql -u root -p{} main", "letmein"),
        ("https://hooks.slack.com/services/{}", f"T0/B0/{RANDOM}"),
        *((before + "{} x", "ghp_" + RANDOM) for before in ("\x1b[31m", "\x1b[1;38;5;208m", "\x1b[m\x1b[K", "\\e[0m")),
        *((before + "{} x", "sk-" + RANDOM) for before in ("a\\n", "a\\t", "a%20", "k%3D", "a\\u0020")),
        ('\x1b[34m"token"\x1b[0m\x1b[1m: \x1b[0m\x1b[32m"{}"\x1b[0m', RANDOM),
        ("DB_PASSWORD=\x1b[31m{}\x1b[0m", "letmein"),
        ("a\\nBearer {}", RANDOM),
        ("STRIPE_KEY={} make", "letmein"),
        ('export APP_KEY="{}"', "base64:ab+c/d=="),
        *(("APP_KEY={}", value) for value in ("let.me.in", "/a9Bc+dEf")),
        ("KEY={}", RANDOM),
        ("MY_KEY = '{}'", "abc123def456"),
        ("maps_key: {}", RANDOM),
        ("-H 'Ocp-Apim-Subscription-Key: {}'", RANDOM),
        ("https://example.com/?key={}&page=2", "abc123"),
        ("https://example.com/?page=2&key={}", RANDOM),
        ("docker login -u me -p {} example.com", "letmein"),
        ("podman login \\\n  --password {}", "letmein"),
        ("sshpass -p '{}' ssh -p 2222 host", "let me in"),
        ('"sshpass -p \\"{}\\" ssh host"', "letmein"),
        ("sshpass -p{} ssh host", "letmein"),
        ("redis-cli -h db -p 6379 -a {} ping", "letmein"),
        ("mongosh -u me -p {}", "letmein"),
        ("unzip -P {} a.zip", "letmein"),
        ("curl -H 'Cookie: {}' example.com", 'a=; sid=abc; b=; theme="dark"'),
        ("Set-Cookie: {}; HttpOnly", "sid=abc"),
        ('{{"cookie": "{}"}}', "sid=abc"),
        ("curl -b '{}' example.com", "sid=abc"),
        *(("postgres://app:{}@db/main", word) for word in ("ab/cd", "/ab/c+d", "a&b", "a&b/c@d", "a/b?c#d")),
        ("key:\n{}\nDone.", f"{BEGIN}\n{RANDOM}\nAb==\n{END}"),
        ('"{}"', f"{BEGIN}\\n{RANDOM}\\n{END}"),
        ("{}\n(cut off)", f"{BEGIN}\n{RANDOM}"),
    ],
    ids=lambda value: value[:24],
)
def test_the_secret_goes_and_its_surroundings_stay(context, secret):
    expected = context.format("[redacted]")
    assert redact(context.format(secret)) == expected == redact(expected)


@pytest.mark.parametrize(
    "text",
    [
        "Pushed 3f2a9c1d8e7b6a5f4e3d2c1b0a9f8e7d6c5b4a39 and 0b1e2f3a-1111-2222-3333-444455556666.",
        "The task-runner-for-integration-tests-2 uses sk-learn-compatible-estimators-v2.",
        "The password is wrong, the token is expired, and the secret: nobody knows.",
        "max_tokens=4096, input_token: 12000, token = lexer.next(), secret=config.secret",
        "password: str, token: Optional[str] = None, password=password, api_key=api_key",
        "API_KEY=$API_KEY TOKEN=${TOKEN} PASSWORD=<yours> secret_key = os.environ['KEY']",
        "https://example.com:8080/a@b git@github.com:a/b.git ssh://git@host/a",
        "Send a bearer authentication header. if token == 'left_paren': pass",
        "The disk-0123456789abcdefghijklmn and the 5ms_task-0123456789abcdefghijklmn are names.",
        "const STORAGE_KEY = 'theme-v2'; sort_key=name, SORT_KEY=name, cache_key: node-18-modules-v2",
        "A_KEY=$B SSH_KEY=/a/id",
        "def sign(public_key: Ed25519PublicKey, other_key: ed25519.Ed25519PublicKey)",
        "GET /items?key=name&page=2 with credentials: 'include' and Cookie: sid=${sid}",
        "docker run -p 8080:80 app; docker login -u me --password-stdin; docker login -p $PASSWORD",
        "sshpass -e ssh -p 2222 host; redis-cli -p 6379 ping; mkdir -p a/b; git commit -a -m x; mysql -p main",
        "http://localhost:5173/@vite/client http://host:{port}/a@b http://[::1]:80/a@b file://C:/Users/a@b",
        "Unexpected token: 'return' in test_password: PASSED",
    ],
)
def test_ordinary_text_stays(text):
    assert redact(text) == text
