"""How writers talk to themselves."""

from .._words import Cue

THINKING_ALOUD = (
    Cue(
        r"(?:^|[(,—–]~?|\.\.\.~?|…~?|-~)(?:h+m+|u+h+m*|umm+|erm|ugh|argh)(?:[,.…!?—]|$)",
        needs="hm hmm hmmm hmmmm uh uhh uhm umm ummm erm ugh argh",
    ),
    Cue(
        r"""(?:^|[(,—–]~?|\.\.\.~?|…~?|-~)
        (?: (?:(?:oh|no|but|ah|actually|ok|okay|sorry),?~)?(?:wait|hold~on|hang~on)(?:~a~(?:sec|second|minute|moment))?
            (?: ~?[,—–…]~?|\.\.\.~?|~-~|[.!:]~?$|~(?=no\b|actually))
            (?!(?:then|and|or|retry|but)\b)
        )""",
        needs="wait hold hang",
    ),
    Cue(
        r"""(?:^|[(,—–]~?|\.~?|…~?|-~)
        (?: (?:scratch|strike)~that\b | actually,?~(?:no[,.—]|never~?mind) | no,?~actually,?~(?:it|that|i)\b.{0,20}\?
          | (?:no|oops|nope),~that(?:'s~not~right|~can't~be~right) | that~(?:can't~be|doesn't~(?:seem|look))~right[,.]~?(?:let|$)
          | on~second~thoughts?\b | or~(?:was|is)~it\b.{0,30}\? | where~was~i\b | did~i~(?:already|actually|miss|forget)\b )""",
        needs="scratch strike actually right second or where did",
    ),
    Cue(
        r"""\blet~me~(?:just~|first~|quickly~)?
        (?: think(?:~again|~about~(?:this|that|it)(?:~again|~more)?)?~?(?:[.,…]|$) | think~(?:about~)?(?:how|what|whether)\b
          | re-?(?:think|consider|count|calculate|compute|do~th|read~the~(?:question|prompt|request))
          | start~over | see~?(?:[,…]|\.\.\.) | figure~out~(?:how~to~(?:phrase|answer|say)|what~they) )""",
        needs="let",
    ),
    Cue(
        r"""^\W{0,2}(?: (?:note|reminder|memo)~to~(?:my)?self | (?:mental|internal)~note | self-(?:check|note|correction)
          | thinking~(?:out~loud|aloud) | (?:thinking|scratchpad|internal|inner~monologue|thought)~?: )
        | \((?:note~to~self|remember~to~(?:mention|tell|say)|don't~(?:mention|tell)|should~i~(?:mention|tell|say))""",
        needs="self myself note thinking scratchpad internal inner thought remember mention tell say",
    ),
    Cue(r"</?(?:think|thinking|scratchpad|reasoning)>", needs="think thinking scratchpad reasoning"),
    Cue(
        r"""^(?:ok(?:ay)?|alright|right),?~(?:so,?~)?(?:let's~see|(?:i|we)~need~to~(?:figure|work~out|answer|think)|what~do~i)
        | ^(?:so,?~)?what~(?:do|did)~(?:i|they)~(?:actually~|really~)?(?:know|want|need~to~say)\b""",
        needs="ok okay alright right what",
    ),
)

# Planning the reply inside the reply.
PLANNING = Cue(
    r"""\b(?:i|we)(?:~should|~need~to|~must|~ought~to|'d~better|~have~to|'ll|~will)~(?:probably~|also~|just~|now~)?
    (?: (?:tell|give|remind|warn|ask|show|reassure|answer)~the~user | (?:tell|remind|warn|reassure)~them~(?:that|about|to)
      | keep~(?:the|my)~(?:tone|answer|reply|response) | (?:avoid|skip)~(?:the~)?jargon | not~(?:mention|reveal|sound|admit)
      | be~(?:careful~not~to~(?:sound|overwhelm|say|promise)|diplomatic|tactful|gentle|empathetic) )
    | \b(?:i|we)~(?:should|need~to|must)~(?:probably~)?
      (?: (?:answer|respond|reply)\b(?!~to~(?:the|every|each|all)) | be~(?:concise|brief) | keep~(?:this|it)~(?:short|brief|simple)
        | (?:phrase|word|frame)~(?:this|it) | (?:produce|craft|draft|give|provide)~(?:an?~|the~|my~)?(?:\w+~)?(?:answer|reply) )
    | ^(?:should|do)~i~(?:even~|also~)?(?:mention|bring~up|tell~them|say)\b
    | ^(?:need~to|must|should)~(?:mention|remember~to|sound|be~concise|answer)\b | ^i~should~probably~mention\b
    | ^(?:now,?~)?(?:i'll|let~me|time~to)~(?:now~)?(?:write|draft|compose|craft|formulate)~(?:up~)?(?:the|my|a)~(?:final~)?(?:answer|reply|response)\b
    """,
    needs="should need must ought better have i'll will mention write draft compose craft formulate",
)

# The reader in the third person. This is normal where the subject is the users of some software.
ABOUT_THE_READER = Cue(
    r"""^\W?(?:(?:ok(?:ay)?|alright|so|now|first|since),?~){0,2}(?:(?:the|this)~(?:user|human|asker)|user)~
    (?:probably~|clearly~|likely~|just~|really~|also~)?
    (?: (?:is|was)~(?:asking|probably|likely|clearly|frustrated|confused|upset|annoyed|a~beginner|new~to)|wants|asked|asks|said
      | (?:seems|sounds|appears)~(?:to~(?:be|want|think)|like|frustrated|confused|upset|annoyed|new)
      | (?:might|may)~(?:be~confused|not~know|want)|would~like|has~asked|needs~(?:me|an?~(?:short|quick|simple)) )\b
    | ^they(?:'re~asking|~are~asking|~(?:probably~|just~)?want~(?:me~to|an?~(?:short|quick|simple|brief|one))|~seem~(?:frustrated|upset))
    """,
    needs="user human asker they they're",
)
USERS_AS_SUBJECT = Cue(
    r"\b(?:users?|customers?|ticket|client|reporter|stor(?:y|ies)|feedback|they|transcript|persona|issue~\#?\d+)\b"
)
FIRST_PERSON_PLAN = Cue(r"\b(?:i|me)(?:~should|~need|'ll|~will|~to)\b")
WANTS_A_VOICE = Cue(r"\b(?:monologue|dialogue|story|poem|screenplay|role-?play|think(?:ing)?~(?:out~loud|aloud)|translate)\b")
