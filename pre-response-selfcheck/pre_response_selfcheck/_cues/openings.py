"""Sentences that keep a reader waiting, and those that end the wait."""

from .._words import Cue, word_set

# "Great question!", "I understand how frustrating this is."
COURTESY = Cue(
    r"""
    ^(?:(?:oh|ah|wow|well),?~)?
      (?:(?:(?:that's|that~is|this~is|what)~)?(?:such~)?(?:an?~)?(?:really~|very~)?
        (?:great|good|excellent|fantastic|interesting|fascinating|wonderful|thoughtful|fair|smart|important|classic
          |common|tricky)
        (?:~and~\w+)?~(?:question|point|topic|thing~to)
        |thanks?(?:~you)?(?:~so~much|~very~much)?~for|i(?:~really)?~appreciate
        |(?:i'm~|i~am~|i'd~be~)?(?:more~than~|always~|so~)?(?:happy|glad|delighted)~(?:to|you)
        |i~(?:completely~|totally~|can~)?(?:understand|know|see|imagine)~
          (?:how|why|your|that~this|the~(?:concern|frustration|worry))
        |i~(?:sincerely~)?apologi[sz]e|(?:i'm~)?(?:so~|really~)?sorry~(?:for|to~hear|about|you|that~you)
        |you're~(?:not~alone|right~to|asking|wise)
        |(?:sure|certainly|absolutely|of~course)(?:~thing)?(?:!|,~i(?:'d|~can|'m))|i~love|rest~assured
        |i'm~not~a~(?:lawyer|doctor)|(?:hi|hello)\b.{0,12}$
        |it's~(?:great|good|smart|wise)~(?:that~you|of~you|to~see))
    """,
    needs="""
        question point topic thing thanks thank appreciate happy glad delighted understand know see imagine assured
        apologize apologise sorry you're sure certainly absolutely course love lawyer doctor hi hello it's
    """,
)
# "Before diving in", "Let me walk you through it."
ANNOUNCEMENT = Cue(
    r"""
    ^(?:(?:first|but~first|so|now|ok|okay),?~)?
      (?:before~(?:(?:i|we)~)?(?:div|answer|get|jump|go|dig|address|giv|turn|start|begin)\w*\b
        |(?:let~me|let's|allow~me~to|i'll|i~will|i'd~like~to|i~want~to|i'm~going~to)~(?:first~|briefly~|quickly~)?
          (?:walk|start|begin|take~(?:a~step|you|a~moment)|step~back|give~(?:you~)?(?:some|a~(?:bit|little))
            |provide~some|set~the|unpack|explain|dive|recap|go~(?:over|through)|lay~out|share|describe|review
            |explore|back~up|outline|cover|talk|break)
        |to~(?:really~|fully~|properly~)?(?:understand|answer|appreciate)\b.{0,60}\b
          (?:first|helps?|need~to|important|useful|worth|have~to)
        |(?:some|a~(?:bit|little)(?:~of)?)~(?:quick~)?(?:background|context|history)|a~(?:quick|brief|short)~(?:refresher|primer|recap)
        |(?:for|by~way~of)~(?:some~)?(?:background|context)
        |it(?:'s|~is|~helps|~may~help)~(?:worth|helpful|useful|important|to)\b.{0,30}\b
          (?:first|step~back|background|history|understand|context)
        |in~this~(?:answer|response|reply)|you(?:'ve)?~(?:asked|want~to~know|'re~wondering|would~like~to~know)
        |your~question~(?:is|touches)|(?:if~i~understand|as~i~understand|to~restate)
        |here(?:'s|~is)~(?:a~\w+~of~)?
          (?:my~(?:investigation|process)|how~i|(?:what|everything)~i~(?:did|looked|checked|tried)|the~(?:full~)?story))
    """,
    needs="""
        before let let's allow i'll will i'd want going understand answer appreciate background context history worth
        refresher primer recap helpful useful important helps help response reply asked wondering know question restate
        here's here
    """,
)
# "There are many ways to do this", "Caching is a subtle topic."
GENERALITY = Cue(
    r"""
    \bthere~(?:are|is|(?:can|could|may|might)~be)~(?:so~|quite~)?
      (?:many|lots|a~lot|several|a~(?:number|variety|few|range)|numerous|various|countless|plenty
        |no~(?:one|single))\b.{0,40}\b
      (?:ways|factors|things|considerations|approaches|opinions|reasons|places|options|schools|answer|angles
        |aspects|to~consider)
    | \b(?:many|most|lots~of|countless|a~lot~of|plenty~of)~(?:\w+~)?
      (?:developers|people|teams|engineers|programmers|beginners|organi[sz]ations|companies)\b
    | \b(?:is|are|can~be|remains)~(?:always~)?(?:an?~|one~of~the~)?
      (?:most~|very~|really~|notoriously~|surprisingly~|often~)?
      (?:complex|nuanced|fascinating|broad|deep|tricky|crucial|essential|important|critical|fundamental|vital
        |powerful|popular|rich|confusing|subtle|interesting|hardest|key|big)
      (?:,?~(?:and~)?\w+){0,2}?~
      (?:topics?|subjects?|areas?|parts?|aspects?|fields?|concepts?|tools?|decisions?|problems|questions?
        |languages?|skills?)\b
    | \b(?:long|rich|interesting|storied)~(?:and~\w+~)?history
    | \bin~(?:today's|the~world~of|modern~(?:software|web))
    | \bover~the~(?:years|decades) | \bwent~on~to~become | \bdates~back~to | \bhas~its~(?:roots|origins)
    | \b(?:full~of|comes~with|involves|has~its~own|have~their~own)~(?:\w+~)?(?:trade-?offs|pros~and~cons|strengths)
    | \bone-size-fits-all
    | \bevery~(?:project|team|situation|codebase|application|system)~(?:is|has)
    | \bdepends~on~(?:many|a~(?:lot|number|variety)|several|various)
    | \bone~of~those~(?:questions|things|topics)
    | \b(?:age-old|eternal|perennial)\b | \bsource~of~(?:confusion|debate)
    | \bmore~art~than
    | \bis~a~(?:concept|term|technique|paradigm)~(?:from|that|with)
    | \b(?:differ|vary|varies)~(?:between|widely|from~\w+~to)
    | \b(?:has|have)~
      (?:become~(?:\w+~)?(?:popular|common|essential|standard)|evolved|come~a~long~way|been~around|been~debated)
    | \bcomes~up~(?:a~lot|often|all~the~time) | \bsince~the~(?:early|dawn)
    | \b(?:is|are)~(?:notoriously|famously)\b
    | \bworth~(?:thinking|understanding|considering) | \brite~of~passage
    | \b(?:much|endless|heated|hotly)~debated?\b
    | \b(?:advocates|proponents|opinions)\b | \bexciting\b
    | \b(?:great|good)~habit | \bcornerstone
    | \bcan~
      (?:be~(?:\w+ly~|quite~|a~bit~|an?~)?(?:minefield|headache|intimidating|frustrating|daunting|confusing|overwhelming|tricky|challenging)
        |(?:fail|happen|be~\w+)~for~(?:many|all~sorts|a~(?:number|variety)))
    """,
    needs="""
        there many most lots countless lot plenty topic topics subject subjects area areas part parts aspect aspects
        field concept concepts tool tools decision decisions problems question language languages skill history
        today's world modern years decades trade tradeoffs pros strengths size every depends evolved come around
        debated comes since can those age eternal perennial source art notoriously famously worth rite cornerstone
        debate advocates proponents opinions exciting habit term technique paradigm differ vary varies become
        dates roots origins
    """,
)
# "Then I checked the logs."
SEARCH_STORY = Cue(
    r"""
    ^(?:
        (?:first|then|next|after~that|afterwards|to~(?:start|begin)|initially|from~there|finally|so|second|later
          |eventually),?~)?
      (?:i|we)(?:'ve)?~(?:then~|also~|first~|next~)?
      (?:(?:started|began)\b|looked|checked|read|opened|searched|grepped|examined|inspected|reviewed|went|dug
        |traced|pulled|scanned|explored|compared|spent|took~a~look|turned|moved~on|reached|tried|ran|re-?ran|cloned
        |listed|followed|queried|considered|profiled|skimmed)
    | ^(?:first|then|next|after~that|afterwards),?~(?:i|we)~[a-z]+ed\b
    | ^(?:my~first~(?:step|thought|guess)|the~first~thing~i|that~led~me|nothing~(?:there|stood))
    """,
    needs="i we i've my first led nothing",
)
RESULT = Cue(
    r"\b(?:found|turns~out|because|caused?|culprit|fail(?:s|ed)|pass(?:es|ed)?|fixed|confirmed|bug|missing)\b|:"
)
# "To answer your question", "Anyway".
ARRIVAL = Cue(
    r"""
    ^(?:(?:so|but|now|and),?~)?
      (?:to~(?:finally~)?answer~(?:your|the)~(?:\w+~)?question
        |(?:with~)?all~(?:of~)?that~(?:being~)?(?:said|aside|in~mind)|anyway|long~story~short
        |(?:getting|coming|to~get)~back~to|as~for~your~(?:\w+~)?question|the~short~answer)\b
    """,
    needs="answer all anyway story back question",
)
YES_OR_NO = Cue(
    r"""
    (?:^|^(?:so|but|in~short|in~a~word|overall|in~the~end|ultimately|bottom~line|that~said|still)[,:]?~|:~|answer~is~)(?:yes|no)
      (?:[,.!:;—]|~[—–-]|$)
    """,
    needs="yes no",
)
YES_OR_NO_QUESTION = Cue(
    r"(?:^|[.?]~)(?:is|are|was|were|do|does|did|can|could|should|will|would|has|have|am)~[^.?]{1,200}\?"
)
VERDICTS = word_set("yes no not don't use")
WORKING = ("=", "\n-", "\n1.", "\n*", "|")
WANTS_AN_EXPLANATION = Cue(
    r"\b(?:why|explain|how~(?:does|do|is|are|can|would|should)|difference|compare|what~(?:is|are)~an?)\b"
)
WANTS_THE_LONG_WAY = Cue(
    r"""
    \b(?:walk~(?:me|us)|step[~-]by[~-]step|steps|how~(?:did~)?you|what~(?:did|have)~you
        |what~you~(?:did|tried|checked)|background|history|overview|essay|introduc\w+|reasoning|show~your|process
        |in~detail|tell~me~about|write|draft|story|recap|timeline|teach)\b
    """
)
