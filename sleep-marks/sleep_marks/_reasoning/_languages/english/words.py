"""Word classes. Every language needs those above the shorthands."""

CLASSES = {
    # The speaker.
    "i": "i i'm i've i'd i'll we we're we've we'd we'll my me im let's",
    # The speaker alone. In coding work "we" usually means the program.
    "myself": "i i'm i've i'd i'll my me im",
    # Before a cue, shows that the clause has a subject other than the speaker.
    "subject": "q the a an we you they its their",
    # The person asking.
    "user": "user user's they they're their they've he she he's she's his her customer client author student",
    # What someone does whose view the thinking reports.
    "asserting": "claims insists believes thinks reckons maintains argues",
    # Opens a sentence that leans on the one before.
    "point": "this that it which these those that's it's one either both them otherwise its",
    # May stand for something said before.
    "pronoun": "it this that these those them it's that's which above",
    # Brings in an open question of its own, so that an "it" before it points nowhere.
    "whether": "whether",
    # Begins a reason.
    "because": "because since but",
    # Begins a new subject.
    "apart": """also separately another second secondly additionally besides unrelated meanwhile plus nor equally
        likewise similarly""",
    # The same, as a sentence's first word only.
    "adding": "and",
    # Begins a new clause.
    "joint": ", but so though although however because yet since therefore",
    # Takes back part of a check.
    "contrast": "but though although however except only yet nothing none",
    # Makes a statement negative.
    "negation": """not no never isn't aren't doesn't don't won't can't cannot wasn't didn't shouldn't without unsafe
        nothing none neither""",
    # Goes ahead in spite of a doubt.
    "defiant": "anyway regardless anyhow whatever nonetheless nevertheless",
    # Marks a sentence as no evidence: a condition, a plan, the stakes.
    "aside": """if otherwise unless would i'll i'd we'll let let's they they're their user user's want wants wanted
        anyway whatever hope should need needs depends relies writing summary also wrote other another time wire
        hopefully could might may must matters important risk worst i'm""",
    # A thing that can be cited as evidence.
    "record": """log logs dump output config schema source changelog docs documentation traceback stack profile
        lockfile manifest spec manual header readme listing diff blame history signature definition implementation
        screenshot datasheet rfc grep json toml yaml label statute printout transcript handbook receipt invoice lease
        contract attached uploaded pasted""",
    # Marks an answer as someone else's.
    "hearsay": "suggestion suggested hint claim claims incorrect",
    # Carries on without the missing facts.
    "proceeding": """i'll let's we'll finish finishing wrap wrapping most many usual common standard anyway moving
        try use""",
    # Makes an intention one about the reply, and not about the work.
    "telling": """summary summarize summarise summarizing recap present report acknowledge mention explain describe
        respond reply bullet concise user include""",
    # This and the next three are counted for the score below 0.5.
    "hedging": """maybe perhaps probably possibly likely might could may seems typically usually generally
        potentially possibility plausible assume assuming unclear unsure uncertain guess""",
    "alternatives": "or would best closest most more",
    "gaps": "specific exact",
    "confirmations": "yes yep indeed confident",
    # This and the next four are the DENIALS.
    "unreal": """no not never without than instead avoid stop don't needn't shouldn't won't isn't wasn't nothing zero
        if unless when whenever otherwise longer can't cannot sure ensure ensuring hardly scarcely""",
    "others": """user user's they they're their he she he's she's his her says said say wrote writes claims asks asked
        thinks reviewer colleague teammate customer author comment error warning message prints ticket reporter people
        someone students patient model's instruction instructions suggestion suggests suggested hint human human's
        noting mentioning disclosing traveller traveler caller visitor buyer tenant reader writer developer intern
        junior manager lead poster asker parent""",
    "unproven": """no not never haven't hasn't hadn't didn't don't doesn't can't cannot couldn't won't isn't wasn't
        without if unless whether should would could might may must need needs to will i'll i'd we'll let let's once
        until before nothing nobody none hope hopefully probably maybe perhaps assume assuming pretend say neither""",
    "negator": "not no never isn't aren't don't doesn't can't cannot won't without if unless",
    "nothing": "",
    # Endings that tell the language where there are no small words to go by.
    "endings": "ing",
    # Common words of other languages in the same script.
    "foreign": """el la los las que una es por para con del se pero le les des est une pas je il et du dans ce sur
        der die das und ist nicht ich ein eine zu mit auf che di non sono un della não uma com em mas het een niet
        ik van dat och är att det inte jag nie się jest że czy bir bu ve için değil yang dan tidak ini saya không là
        của de en si ou su lo al""",
    # Says nothing of a subject.
    "filler": """a about above actually after again against all almost already also although always am an and
        another any anything anyway are aren't around as ask asked asking asks at back be because been before being
        best better between both but by can can't cannot case could couldn't did didn't do does doesn't doing don't
        done down during each either else enough even ever every exact exactly few fine first for from further get
        gets getting give given go goes going good got had hadn't has hasn't have haven't having he her here here's
        him his hmm honestly how however i i'd i'll i'm i've if in instead into is isn't it it'll it's its just keep
        kind last least less let let's like little look looks lot made make makes many me mean means more most much
        must my need needs neither never next no none nor not nothing now of off ok okay on once one only or other
        others otherwise our out over own per please pretty put q quite rather really right s said same say says see
        she should since so some something sort still such t take tell than that that's the their them then there
        there's therefore these they they'd they're thing things this those though through thus to too try under
        unless until up us use used user user's uses using very wait want wants was wasn't way we we'll we're well
        were what what's when where whether which while who why will with without won't would wouldn't yes yet you
        you'd you'll you're you've your answer question sure unsure certain uncertain confident know knows idea
        think thought believe maybe perhaps probably possibly likely might may seem seems guess guessing assume
        assumed assuming assumption recall remember memory unclear doubt check checked checking verify verified
        confirm confirmed entirely wrong correct definitely certainly alternatively somewhere roughly approximately
        final specific worth able everything everyone nobody someone""",
    # Shorthands for the patterns below.
    "not": "not never isn't aren't wasn't weren't nor",
    "dont": "don't dont not never",
    "cant": "can't cant cannot couldn't unable",
    "havent": "haven't havent hadn't didn't didnt never not hasn't",
    "will": "i'll we'll let's me i'd we'd will gonna to just",
    "be": "is are was were be been it's that's there's i'm am remain remains still stays feel feels seems looks",
    "very": """really entirely completely totally fully quite so too very that at all 100 absolutely exactly actually
        even honestly super particularly yet being be been feel feeling definitively reliably precisely directly
        independently properly confidently accurately specifically easily currently clearly truly simply just
        genuinely also still personally well always ever now myself necessarily""",
    "wh": "whether if which what how where when who why",
    "check": """check verify test confirm run try validate benchmark measure reproduce profile compile build execute
        exercise inspect look read review rerun repro audit examine open trace count time lint grep search scan diff
        compare eyeball consult recheck retest evaluate prove bisect click load deploy simulate replay cross sanity
        substitute proofread rehearse recount reread recompute smoke dry probe query fetch""",
    "checked": """checked verified tested confirmed run ran tried validated benchmarked measured reproduced profiled
        compiled built executed exercised inspected looked read reviewed rerun audited examined opened traced seen
        timed grepped searched compared bisected clicked simulated replayed loaded deployed proofread rehearsed
        recounted reread substituted consulted probed queried counted calibrated weighed sourced diagnosed""",
    "untested": "untested unverified unchecked unconfirmed unvalidated unproven unmeasured unexamined unreviewed",
    "checking": """checking verifying testing confirming running trying validating benchmarking measuring
        reproducing profiling compiling looking reading reviewing rerunning opening grepping searching inspecting
        tracing seeing""",
    "source": """docs doc documentation manual spec source sources reference data schema changelog readme logs log
        evidence information info record records citation access internet network context details numbers figures
        benchmark benchmarks datasheet credentials basis proof example examples measurements confirmation book paper
        version copy text snippet code repo key keys database device machine hardware environment sample samples
        stats statistics visibility insight toolchain compiler runner emulator sheet recall result results signal
        indication mention way""",
    "memory": "memory recollection recall knowledge understanding memories impression sense idea grasp information",
    "hazy": """vague vaguely hazy fuzzy foggy shaky rusty spotty patchy murky blurry dim dimly faint faintly sketchy
        unreliable thin limited weak outdated stale imperfect incomplete poor old dated wobbly scant sparse
        superficial shallow iffy""",
    "grasp": """recognise recognize identify settle resolve decide name attest certify confirm substantiate justify
        prove back support predict foresee picture date tell distinguish separate judge discern rule follow trace
        reconstruct place source verify promise guarantee diagnose narrow assess estimate gauge quantify rank""",
    "untouched": """change changed touch touched modify modified need needed want wanted edit edited mean meant
        intend intended use used notice noticed realize realise realized expect expected think thought add added
        remove removed delete deleted create created make made break broke broken include included mention mentioned
        say said ask asked write written do done have had get got see find found know be been forget miss missed
        commit committed account consider considered set , to a the just only even really actually yet mess leave
        left introduce lose accidentally""",
    "commit": """say answer put pick use tell give write claim state call report choose throw fill quote offer
        suggest cite list enter plug supply provide name assert estimate approximate round select""",
    "fit": "fit fits match matches follow follows suit suits",
    "poor": """broken bad unsafe buggy invalid unrealistic unworkable insecure dangerous weak terrible misguided
        doomed inaccurate unfounded baseless nonsense""",
}
