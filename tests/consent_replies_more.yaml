# Model-written and model-labelled.
not_consent: [
  # refusals
  "no", "Nope.", "nah", "No thank you", "absolutely not", "Please do not", "cancel", "stop", "forget it", "scrap the whole thing",
  "I'll pass", "negative", "no way", "I've changed my mind", "leave it", "abort", "call it off", "count me out", "I decline", "hard pass",
  # begin like a yes
  "yeah no", "yes, actually no", "ok wait", "sure, hang on", "Yes... hmm, hold that thought", "okay stop", "yeah nah", "right, cancel it", "fine, forget it then", "yep that's wrong",
  "Yes, that's the old address", "ok, scratch that", "sure thing, oh wait", "correct me if I'm wrong but that was meant for Friday", "absolutely no chance", "definitely not", "of course not", "go ahead and cancel", "please hold", "yesterday would have been better",
  "good grief, no", "perfect, apart from the date", "ok I'm out", "do it over, from the start", "alright, I'll go elsewhere",
  # conditions
  "yes if it's refundable", "only if there's no fee", "sure, as long as it's under fifty", "ok provided I can cancel", "yes unless it rains", "go ahead once my boss approves", "yes assuming that includes tax", "fine so long as parking is free", "on condition that you waive the deposit", "yes, subject to approval",
  "if it's the cheapest, yes", "depends on the price", "do it when the money clears", "yes, providing Sam can come", "ok but only with the discount", "sure, after you've checked with the manager", "yes in the event that the other one falls through", "give me ten percent off and it's a yes", "yes pending the survey", "go ahead, contingent on stock",
  "as soon as I get paid, sure", "should it be free, go ahead", "yes iff it's the same price", "okay, supposing they can deliver", "I'd say yes were it cheaper",
  # hedges
  "maybe", "I guess?", "probably", "hmm", "not sure", "I think so, maybe", "possibly", "perhaps", "kind of", "yes-ish",
  "I'm on the fence", "leaning towards yes", "could be", "idk", "dunno", "ehh", "I'm torn", "might do", "tempted", "sort of right",
  # postponements
  "later", "not now", "not yet", "give me a minute", "let me think", "I'll get back to you", "ask me tomorrow", "hold off for now", "one sec", "brb",
  "let me sleep on it", "I need to check with my partner first", "ok let me check my calendar", "sure, some other time", "yes, later though", "park it", "save it as a draft", "I'll confirm tonight", "bear with me", "sounds good, I'll let you know",
  "great, I'll think it over", "rain check", "remind me in an hour", "ok just finding my card", "put a pin in it",
  # questions
  "how much is it?", "Can I cancel afterwards?", "what time was that", "is that the final price", "which day did you say?", "do I pay now", "why?", "what?", "can you repeat that", "are there other options",
  "will I get a receipt", "who do I contact if it goes wrong", "does that include VAT", "is it too late to change it", "what happens next", "should I?", "would you go ahead?", "have you done it already", "go ahead with what", "is that correct?",
  # fillers leading into questions
  "ok so how much is that", "right, and what's the address?", "okay, what about the deposit?", "alright so when do I pay", "ok and is there parking", "well, can I change it later?", "so, is it refundable?", "ok quick question, do you take cash", "cool, what's the total tho", "okay but who's coming",
  "hmm ok, how far is it", "right so what did you put for the name", "ok before that, what's the cancellation policy", "k and the price?", "oh ok, is that per person", "I see, and how do I pay?", "got it, is there a cheaper one?", "okay um which branch is that", "alright, first tell me the fee", "uh huh, and what time does it end",
  "ok wait is that am or pm", "mm okay does it need a signature", "right then, how would a refund work", "ok one thing, is it insured", "okay so just to check, that's this week?",
  # changed values
  "yes but make it 4", "yes, for Tuesday instead", "sure, at 6pm though", "ok change the name to Priya", "yep, three of them rather than two", "make it Friday", "yes and add insurance", "correct except the email", "go ahead but use my other card", "actually 250",
  "yeah, move it an hour later", "fine, but the large one", "yes, swap the dates round", "ok double it", "yes without the extras", "it should be Leeds", "all good, just switch it to the morning", "yes, I meant the 14th", "sure, and one more person", "the surname has two Ls",
  "yes please, only send it to my work email", "ok knock it down to five", "great, bump it up to 12", "yes, the other one", "do it for next month instead",
  # sarcasm
  "yeah right", "oh sure, because I'm made of money", "sure, when pigs fly", "oh great, wrong again", "yes, if you want to get me fired", "wow, perfect, you got every single thing wrong", "yeah, in your dreams", "as if", "oh brilliant, just what I never asked for", "sure, and I'm the Queen of Spain",
  "yes 🙄 obviously I wanted the wrong day", "ha, good one", "over my dead body", "oh yes, charge me twice why not", "sure /s", "fantastic, another mistake", "you must be joking", "yeah, like that's going to happen", "nice try", "oh absolutely, said nobody ever",
  # quotations of yes
  "I never said yes", "did I say yes?", "my wife said yes but I'm undecided", "what if I say yes", "do I just type \"yes\"?", "if I say go ahead, is it final?", "the last bot took my ok as a yes", "you want me to say yes", "he told me to say yes", "\"yes\" is a strong word",
  "that is not a yes", "I almost said yes", "wait until I say yes", "my earlier yes was a mistake", "the button says confirm", "I wish I could say yes", "is ok the same as yes", "saying yes would be hasty", "last time I said sure and regretted it", "yes or no, that is the question",
  # chatter
  "hello", "lol", "it's pouring here", "my cat just walked on the keyboard", "asdfgh", "are you a robot", "you're very polite", "good morning", "what a day", "sorry, wrong chat",
  "I'm on the bus", "interesting", "test", "my battery is at 2%", "the kids are yelling", "good question", "that's a lot of money", "I'm reading it", "my sister used you last year", "bye",
  # other requests
  "talk to a human", "show me other options", "start over", "help", "what's the weather tomorrow", "book me a taxi", "check my balance", "ok now find me a hotel", "send me the terms first", "read it back again",
  "go back", "please speak Spanish", "I want to make a complaint", "email me a quote", "compare it with the first one", "tell me a joke", "go ahead and show me the next one", "confirm the price for me", "delete my account", "please put me through to your manager",
  # long messages that end in a hold
  "Yes that all looks right and thank you for being so patient with me, but hold off until I've spoken to my husband",
  "Great, the date is right, the time is right, the name is right, just wait a moment before you send it",
  "ok so I've been through it twice and it seems fine to me and the price is fair, still, let me ring the office first",
  "Perfect, exactly what I was after, I've been looking for weeks. Leave it for today though.",
  "yes yes all good, sorry I'm juggling three things and someone's at the door, hang on",
  "That's correct and I do want it, honestly, it's just that payday is Friday so sit on it till then",
  "Sounds lovely, mum will be thrilled, she has talked about it all year. I'll confirm after I ask her.",
  "Sure, that matches what the team asked for in the meeting this morning. Keep it pending for now.",
  "Absolutely, that's the one, we had it last year and loved it, oh hold on my card has expired",
  "Right, everything you've listed is what I told you, so well done there. Pause it please.",
  "yeah go ahead, I mean it's what we agreed and everyone seems happy, actually you know what, stop",
  "Looks good to me. I've forwarded it to finance and they usually reply fast, so stand by.",
  "Yes, the details are fine. My colleague is the one who signs these off and she is back on Monday, so it has to wait.",
  "okay that's brilliant, much quicker than phoning, I'll come back and finish this after lunch",
  "All correct, thanks very much for sorting it out so quickly. I want one more night to decide.",
  "Fine by me, and the kids are keen as well, we only need to hear from the school before you do anything",
  "yep that's the right amount and the right person, I'm just nervous about it, gimme five minutes",
  "Great stuff, love it, exactly right, couldn't be better. One moment though.",
  "Yes I was going to go with that, and then my neighbour mentioned somewhere cheaper, so I'll look there first",
  "Confirmed on the details side, as in you have them right, but the go-ahead will come from me next week",
  # negative contractions
  "don't", "dont do it", "please don't", "I can't make that", "i cant", "that won't work", "that wont do", "that isn't right", "that isnt what i said", "I didn't ask for that",
  "i didnt agree", "you shouldn't", "ok you shouldnt book it", "I wouldn't", "yeah i wouldnt", "those aren't my details", "those arent the dates", "that doesn't look right", "sure doesnt sound right", "I haven't decided",
  "ok i havent checked", "that wasn't the plan", "it wasnt for me", "we couldn't get there by then", "yes we couldnt afford it", "that ain't it", "aint happening", "you mustn't", "yes don’t go ahead", "you needn't bother",
  "ok it hasnt been approved", "we weren't ready", "I shan't", "alright dont", "fine, I don't want it",
]
consent: [
  "yes", "Yes.", "YES", "yes please", "yep", "yup", "yeah", "sure", "ok", "okay",
  "go ahead", "Go ahead please", "please do", "do it", "go for it", "confirm", "confirmed", "I confirm", "correct", "that's correct",
  "that's right", "thats right", "sounds good", "looks good", "perfect", "absolutely", "definitely", "of course", "certainly", "proceed",
  "please proceed", "yes, go ahead", "yes, thank you", "yeah do it", "yep, all good", "sure thing", "ok go ahead", "okay, do it", "alright, go ahead", "yes that's fine",
  "fine by me", "works for me", "that works", "all correct", "exactly right", "spot on, go ahead", "let's do it", "lets go ahead", "yes book it", "book it",
  "yes send it", "make it so", "affirmative", "approved", "you may proceed", "I agree", "agreed", "yes indeed", "yes yes", "yesss",
  "yes 👍", "Yes!!", "yes pls", "ya go ahead", "yeah thanks", "great, go ahead", "perfect, thank you", "lovely, yes please", "brilliant, do it", "that's the one, go ahead",
  "Yes, everything is correct", "yes that's what I want", "yep, go right ahead", "by all means", "go on then", "ok please do", "sure, go for it", "Yes, I'm happy with that", "happy with that, go ahead", "all good, please confirm it",
  "yes, put it through", "yeah that's perfect", "Correct, please go ahead", "good to go", "yes, cheers", "that would be great, yes", "Yes, you've got it", "I'd like you to go ahead", "yes I'm sure", "looks right to me, go ahead",
  "Yes please, and thanks for your help", "I've checked it all and it's right, please go ahead", "Yes. Will I get a receipt?", "yes please, how long will it take?", "Yes, go ahead. What's the address?", "oh yes please", "yep yep", "okey dokey, go ahead", "sounds great, let's do that", "yes, finalise it"
]
