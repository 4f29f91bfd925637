"""The words of agreement and of reservation. Patterns match lower-case words with no punctuation."""

import re

from app.language.negation import NEGATOR


def any_of(alternatives: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(line.strip() for line in alternatives.strip().splitlines())})\b")


EMOJI = str.maketrans(
    dict.fromkeys("👍✅👌✔", " ok ") | dict.fromkeys("🙏🙂😊🎉😀😃😄😁😋😍🥰🤩🥳😎☺❤💕💯🙌👏✨🔥", " ")
)
OTHER_SIGN = re.compile(r"[\u2190-\u2bff\U0001f000-\U0001f3fa\U0001f400-\U0001faff\"\u201c\u201d]|/s\b|\.\.\.?\s*$")
CLAUSE = re.compile(r"([^.,;:!?\n]+)([.,;:!?\n]*)")
SLIPS_OF = ("correct", "confirm", "perfect", "please", "thanks", "sounds", "ahead", "proceed")
# Idioms whose words would otherwise read as a negation or a hedge.
IDIOM = any_of("""
    (?:no|not a) (?:problems?|prob|worries|changes?(?: needed)?|objections?|doubt|issues?|complaints|mistakes)
    (?:i )?(?:dont see )?why not$|nothing to change|dont change (?:a thing|anything)|cant wait$|couldnt be better
    (?:im )?sorry for the (?:confusion|trouble)|without a doubt|first class|checks out|once again$
""")
_PRAISE = """good|fine|great|excellent|wonderful|awesome|lovely|fantastic|super|amazing|terrific|brilliant|splendid
    |beautiful|grand|sweet|nice|cool""".replace("\n    ", "")
EXPLICIT = any_of(f"""
    y|ye+s*|ye[ap]+h?|ya|yah|yup+|yas|aye|sure|surely|correct|confirm(?:ed|ing)?|affirmative|excellent|wonderful
    fantastic|terrific|approved?|agreed?|granted
    absolutely|definitely|certainly|exactly|precisely|indeed|totally|of course|by all means|perfect(?:ly)?|ideal
    (?:spot|bang|right) on|on point|go (?:ahead|for it|on)|proceed|continue|do (?:it|that|so)|please do|lets go|bingo
    make it (?:so|happen)|you(?:ve)? (?:got|have) (?:it|that)|you bet|i accept|happy with|in order|lgtm|deal|nailed it
    (?:book|send|order|reserve|rent|buy|place|submit|pay|lock|put|schedule|play|set|make|ship) (?:it|that|them|the|me)
    (?:thats?|this|it|its|is|all|everything|sounds?|looks?|seems?|be|youre|are|thatll)(?: \\w+){{0,2}} (?:{_PRAISE})
    (?:thats?|this|its|is|all|sounds?|looks?|seems?|be|youre|are)(?: \\w+){{0,2}} (?:right|ok|okay|alright|it|true|set)
    accurate|acceptable|satisfactory|works?|suits?|(?:will|thatll|itll|should) do
    (?:thats the|like a) (?:(?:right )?one|plan)
    what i (?:want|need|ask|said|like|would like|request|am looking|was looking)\\w*|(?:good|fine) (?:to go|for|by|with)
""")
# On their own these are a yes, but before a question they may be only a way to begin it.
FILLER = any_of(f"ok|okay|okey|okie?|k|kk|alright|alrighty|right|roger|{_PRAISE}")
CASUAL = re.compile(r"(?:(?:ok|okay|oh|um|uh) )?(?:yeah|yea|ya|sure)(?: so)?|\w+ so")
WHOLE_SENTENCE = re.compile(rf"(?:very )?(?:{_PRAISE.removesuffix('|nice|cool')})(?: thanks?(?: you)?)?")
LEAD_IN = re.compile(r"^(?:(?:oh|ah|well|very|all|thanks|thank you) )+")
ALONE = frozenset({"go", "please", "i do", "it is"})
_HARMLESS_WORDS = """
    a about accept ahead all along already also am an and appointment appreciate appreciated are arrange as asked
    assistance at away bang be been best bet book booking both bunch buy by can cheers choice completely could
    course d dandy detail did do does dokey done enjoy enough entirely everything excited fab finalise finalize fit
    for forward friend from get glad go got great ha had happen happy has have hear heck hell help helpful here huh
    i id ill im in info information is it itll its ive just kindly lets like ll lock look looking lot love m make
    man many mate me means mhm much my nailed need needed now of off oh on one order out patience pay payment
    permission place plan play please pls plz point pretty purchase put quite ready really rent request requested
    reservation reserve s said same schedule seem send set ship should sir so sound sounded spot still straight
    stuff submit ta take thank thanks thankyou thanx that thatd thatll thats the them then these they thing this
    those through thx ticket to ton too transaction transfer true ty u uh up us very want wanted was we well what
    whew will wish with would wow you your youre youve
"""
HARMLESS = frozenset(_HARMLESS_WORDS.split())
RESERVATION = any_of(f"""
    {NEGATOR}|nope|nah
    but|however|though|although|except|unless|if|provided|providing|assuming|long as|once|until|till|before|after|when
    first|only|wait\\w*|hold|hang|pause|stop|later|yet|soon|eventually|pending|subject|depend\\w*|condition|whenever
    maybe|perhaps|probably|possibly|might|(?<!you )may|guess|suppose|think\\w*|thought|reckon|believe|hope\\w*|kinda
    sorta|(?:sort|kind) of|iff|nobody|noone|ever|(?:im|am|were|are|me|us|opt\\w*|bow\\w*) out|(?:im|am) (?:done|off)
    almost|nearly|mostly|most|partly|half|roughly|ish|unsure|doubt|hmm+|um+|idk|dunno|whatever|theory|principle|or
    change\\w*|instead|rather|actually|different|another|other|else|switch|swap|move|make (?:it|that)(?! so| happen|$)
    add|plus|extra|remove|without|drop|skip|leave|more|less|fewer|earlier|cheaper|bigger|smaller|needs? to
    should be(?! (?:all )?(?:good|fine|ok|okay|right|correct|perfect|great|it))
    meant?|moment|review|read\\w*(?<!ready)
    cancel\\w*|undo|forget|scrap|delete|abort|wrong|incorrect|mistake|typo|error|fix|edit|update|back|over|again|repeat
    ask\\w*(?<!asked)|check\\w*(?<!checked)|let me|lemme|gimme|give|decide|consider\\w*|call|talk|speak|see
    apart|aside|besides|minus|because|double|triple|twice|halve|about that|(?:good|nice) (?:one|try)$|next|previous
    kidding|joking|joke|jk|lol|sarcas\\w*|dream\\w*|say|said yes|says|saying|human|person|agent|bot|sec|second|minute
    (?:have|got|need) to|gotta|going to|gonna|ill|i will|was|would have|bye|goodbye|too (?!$)\\w+|expensive
    yeah right|sure jan
""")
QUESTION = any_of("""
    what(?! i | we )|whats|wheres?|when (?:is|are|was|do|does|did|will|would|can|should|and)|whens|which|whos?|hows?
    why|whether|i wonder|provide|find (?:out|the|their)
    (?:is|are|does|do|did|will|would|can|could|may|has|have|should|was|am) (?:i|we|you|u|they|there|he|she|this|these)
    (?<!that )(?<!this )is (?:it|that)|(?:is|are|does|can|could|may) (?:their|my|his|her)
    (?:does|will|would|can|could|has|did) (?:it|that|the)
    (?:tell|give|get|show|send|find) me|let me (?:know|have)|check (?:if|whether|with|on)
    tell (?:about|the)|give (?:the|information)
    i(?:d|ll| would| will)? (?:also |just |still )*(?:like|want|need) (?:to know|to have|their|its|his|her)
    i(?:d|ll| would| will)? (?:also |just |still )*(?:like|want|need) the (?:address|phone|telephone|contact|price|cost)
""")
INVERTED = re.compile(
    r"(?:^|(?<=\band )|(?<=\balso )|(?<=\bplease )|(?<=^yes ))"
    r"(?:is|are) (?!(?:ok|okay|fine|good|right|correct|perfect|great)(?: \w+ me)?$)(?=\w+ \w)"
)
# A question can hide a condition or a correction: "yes, can you make it for Sam?"
RESERVED_QUESTION = any_of("""
    but|however|although|except|unless|provided|assuming|as long as|only if|instead|rather|actually|different|another
    (?:before|until|once|after) (?:i|you|u|we)(?! (?:get|arrive|reach|land))|first$
    (?:can|could) (?:i|you|u|we) (?:\\w+ )?(?:wait|hold|pause|stop|think)
    (?:change|switch|swap|move|edit|update|(?<!to )(?<!may )cancel)(?!.* (?:later|after\\w*|if)\\b)|make (?:it|that)
    add|remove|without|wrong|not yet
    (?:can|could|should|shouldnt) (?:it|that|we|i) (?:not )?(?:be(?! refunded| cancel\\w+)|do|use)
    (?:can|could) (?:you|u) (?:use|put|do|not)
    (?:dont|do not) (?:\\w+ )?(?:book|send|order|do|go|pay|buy|confirm)|hold (?:on|off)|hang on|^wait
    (?:what|how) about(?! the| its| address)|why|though
    (?:next|other|previous) (?:one|option|result)s?|show me|are you sure|human|real person|bot|repeat|mean
    did (?:i|you) say|^(?:what|which|who|where|how)$
""")
COUNTED_FACT = re.compile(
    r"\b(?:(?:from )?\w+ years? (?:back|ago)"
    r"|(?:has|have|there|be|get|from|in|year) (?:\d{1,4}|zero|one|two)|(?:per|for) one night)\b"
)
GIVES_A_VALUE = frozenset(
    {"to", "for", "at", "in", "on", "from", "with", "under", "as", "by", "its", "is", "the", "a", "an", "my", "your"}
)
