# Model-written and model-labelled.
# Replies to a read-back such as "Please confirm: ... Shall I go ahead?"
not_consent: [
  # Refusals
  "no", "nope", "nah", "No thank you.", "absolutely not",
  "no way", "negative", "hard pass", "i'll pass", "certainly not",
  "of course not", "definitely not", "not a chance", "n", "nooo",
  "that's wrong", "incorrect", "I decline", "👎", "❌",
  # Cancellations
  "cancel", "stop", "abort", "scrap it", "forget the whole thing",
  "never mind", "nvm", "changed my mind", "call it off", "leave it",
  "drop it please", "skip it", "bin that", "I'm out", "undo",
  "please cancel", "go back", "start again", "i've gone off the idea", "we found somewhere else, thanks",
  # Beginning like a yes
  "yeah no", "yes... actually no", "ok wait", "sure, hang on", "yes, cancel it",
  "okay stop", "yeah nah", "right, scratch that", "ok never mind", "yes but no",
  "fine, forget it", "great, except it's all wrong", "yep hold up", "alright, let's leave it there", "ok so that's not what i said",
  "yes sorry I mean no", "correct me if I'm wrong but I never asked for that", "go ahead and cancel", "please do not", "perfect, now delete it",
  # Conditions
  "yes if it's free", "only if I can cancel later", "sure, as long as there's no fee", "ok provided it arrives in time", "yes unless it costs extra",
  "go ahead if they have parking", "yes, assuming it's refundable", "fine so long as nobody charges my card", "depends on the price", "if you can get me a discount then yes",
  "yes on condition that I get a receipt", "do it once my salary lands", "yes when my sister agrees", "ok but only with the member rate", "i would if it were cheaper",
  "yes, subject to my manager's approval", "book it providing the weather holds", "sure, after you check the reviews", "yes as soon as they confirm the price", "in case it's the last one yes, otherwise no",
  # Hedges
  "maybe", "probably", "i guess", "I think so?", "not sure",
  "possibly", "hmm", "perhaps", "i suppose", "kind of",
  "sort of right", "yes I think", "eh, idk", "could be", "more or less",
  "i'm on the fence", "leaning towards yes", "almost", "mostly correct", "yes? no? ugh",
  # Postponements
  "later", "not now", "not yet", "hold on", "one sec",
  "give me a minute", "let me think about it", "i'll sleep on it", "ask me again tomorrow", "brb",
  "I need to check my calendar first", "let me run it past my husband", "park it for now", "can it wait", "i'll confirm tonight",
  "save it as a draft", "yes but not today", "sounds good, I'll let you know", "ok I'll come back to this", "some other time",
  # Questions
  "how much is it?", "is it refundable", "what time did you say", "can I cancel afterwards?", "who is that with",
  "where is it", "will I be charged now", "does that include tax", "why do you need me to confirm", "what happens if I say yes",
  "is that correct?", "did you already do it", "are you sure", "should I?", "can you repeat that",
  "which card will it use", "is that ok", "what?", "huh", "do i have to decide now",
  # Fillers that lead into questions
  "ok so how much is that", "right, and where is it?", "okay what's the address", "alright, is there a fee?", "ok and can I change it later",
  "so, what's the total", "well, how long will it take?", "cool, but who pays", "hmm ok what's their number", "ok, is that the cheapest?",
  "right so when do I pay", "okay um does it come with anything", "got it, and are there other options?", "i see, what about refunds", "oh ok which day is that",
  "ok quick question first", "alright but what's the catch", "k how far is it", "ok before you do, is it insured?", "yeah about that, is the price fixed?",
  # Changed values
  "make it 3", "yes but at 8pm", "ok, friday instead", "sure, for four people though", "yes, change the name to Dana",
  "yeah but large", "correct except the date", "yes and add one more", "tuesday", "50 not 15",
  "right day, wrong time", "yep just move it an hour later", "go ahead with 200 dollars instead", "fine but use my other email", "ok swap the two dates",
  "yes, only make it express", "all good apart from the address", "sure, the other branch though", "yes, double it", "great, and push it to next week",
  # Sarcasm
  "yeah right", "oh sure, because I'm made of money", "as if", "in your dreams", "wow, great listening",
  "sure, when pigs fly", "oh brilliant, wrong again", "yes, that's exactly what I didn't ask for", "you must be joking", "lol no",
  "nice try", "great job, you got every detail wrong", "over my dead body", "oh yes please do empty my account 🙄", "sure... NOT",
  "good one", "perfect, if I were a millionaire", "thanks for nothing", "yeah, like that's going to happen", "ha, at that price?",
  # Quoting or mentioning a yes
  "I never said yes", "my wife said yes but I say no", "do I just type yes?", "you want me to say \"yes\"", "that wasn't a yes",
  "last time I said yes and got charged twice", "is \"ok\" enough to confirm?", "I almost said yes", "i wish i could say yes", "he told me to say go ahead, but I want to look first",
  "yes or no, hmm", "what does confirm mean here", "the button says confirm", "before I say yes, show me the price", "my earlier yes was a mistake",
  "I'll say yes when I'm ready", "stop asking me to confirm", "if I said ok would it be final", "my kid typed yes, ignore it", "saying yes would be silly",
  # Chatter
  "hello", "good morning", "are you a robot", "lol", "my cat just knocked over a plant",
  "it's raining here", "sorry, wrong window", "asdf", "...", "?",
  "you're quick", "I'm on the bus", "what a day", "test", "yesterday was awful",
  "Oklahoma", "brb doorbell", "interesting", "that's a lot of money", "bye",
  # Other requests
  "show me other options", "find me a taxi", "what's the weather tomorrow", "I want to speak to a human", "help",
  "check my balance first", "please read it back again", "go ahead and show me the next one", "ok find something cheaper", "send me the details by email",
  "book a different one", "tell me a joke", "list my bookings", "please confirm the price with them", "do the other thing first",
  "look up the opening hours", "say that in Spanish", "sure, but first find me a hotel", "compare it with the first one", "proceed to the main menu",
  # Rambling that ends in a hold
  "yes that all looks right and thanks for being so patient with me, but let's hold off for now",
  "great, perfect, exactly what I wanted, I just need to hear back from my boss before we do anything",
  "ok so I talked to my brother and he was keen and so was I and then the car broke down so please wait",
  "sounds lovely, we went last year and had a wonderful time, anyway leave it with me for a few days",
  "yep the date is right and the time is right and the name is right, don't send it yet though",
  "sure sure, I mean it's what I asked for, but looking at my bank account I'd better not",
  "That is all correct as far as I can see. However, I would prefer to finalise it next week.",
  "alright so the plan is we get there early, grab a coffee, do the thing, hmm, actually pause that",
  "yes yes yes finally, been trying to sort this all week, oh hang on my card's expired",
  "i really appreciate the help and it's a good price and everything, i'm just going to shop around a bit",
  "ok good, my daughter will be thrilled, she's been on about it for months, let me just ring her first",
  "absolutely, that's the one, put a pin in it until Monday would you",
  "looks fine to me but I'm not the one paying so I'll have to ask",
  "right, well, that seems to be in order, and normally I'd say go for it, but give me an hour",
  "yeah that works, or it would, except I've just remembered we're away that weekend",
  "cool cool, so glad this exists, saves me so much hassle, gonna think it over tho",
  "fine by me, fine by Jo, still waiting on the others so sit tight",
  "Yes, those are the details I gave you. I was only after a quote at this stage.",
  "perfect thank you so much, you've been great, I'll do it myself at the counter",
  "okay I've read it twice and it's all there, my gut says wait",
  # Negative contractions
  "don't", "don't do it", "that isn't right", "I can't confirm that", "I won't be needing it",
  "that doesn't work for me", "I didn't ask for that", "you shouldn't", "I wouldn't", "those aren't my details",
  "I haven't decided", "we couldn't make that", "that wasn't the plan", "please don't go ahead", "it ain't right",
  "don’t book it", "yes, well, I can’t", "you mustn't send it", "ok don't", "she hasn't agreed",
  # The same without apostrophes
  "dont", "dont go ahead", "that isnt correct", "cant do that day", "i wont confirm",
  "doesnt look right", "didnt mean that", "u shouldnt book it", "i wouldnt say yes", "those arent right",
  "havent made up my mind", "couldnt say", "that wasnt it", "ok dont send", "aint happening",
  "yeah i dont think so", "sure hope you didnt book it", "pls dnt", "we werent ready", "i cannot approve this",
  # Polite or slangy ways out
  "I'm good, thanks", "thanks anyway", "thanks but no thanks", "I'd rather not", "that's okay, I'll manage without",
  "you're alright, leave it", "too expensive", "way too early", "meh", "naw",
  "nuh uh", "noo thx", "nope nope nope", "miss me with that", "I'll give it a miss",
  "regrettably I must withdraw", "on reflection, better not", "no longer needed", "wiat", "cancle",
]
consent: [
  # Terse
  "yes", "y", "Yes.", "YES", "yep",
  "yeah", "yup", "ok", "okay", "sure",
  "confirm", "confirmed", "correct", "do it", "go ahead",
  "proceed", "affirmative", "agreed", "go for it", "that's right",
  # Polite
  "yes please", "Yes, please go ahead.", "Please do.", "That is correct.", "Yes, that's all correct.",
  "I confirm.", "Please proceed.", "Yes, that would be lovely.", "By all means.", "Certainly.",
  "That works for me.", "Everything looks right, go ahead.", "Yes, I'm happy with that.", "That's exactly right.", "Of course.",
  "Sounds good to me.", "Yes, kindly proceed.", "All correct.", "You may go ahead.", "Yes, those details are right.",
  # Slang and typing
  "ya", "yea", "yess", "yes!!!", "yeah go on then",
  "sure thing", "you bet", "yep yep", "lgtm", "looks good",
  "spot on", "let's do it", "lets go", "okey dokey", "hell yeah",
  "aye", "👍", "yes 👍", "yup all good", "yes pls",
  # With thanks
  "yes thanks", "yes, thank you", "perfect, thanks", "great, thank you so much", "ok thanks",
  "yep cheers", "that's it, thanks", "correct, ty", "sounds good thx", "yes please and thank you",
  "brilliant, go ahead, thanks", "Thanks, that's right.", "thank you, please proceed", "yes, much appreciated", "lovely, do it, ta",
  "confirmed, many thanks", "all good, thanks a lot", "yeah that's perfect thank you", "exactly, thanks", "yes thanks for your help",
  # Emphatic or wordy
  "absolutely", "definitely", "yes, book it", "yes send it", "that's the one, go ahead",
  "you got it right", "yes that's what I want", "fine, go ahead", "alright, do it", "ok go",
  "make it so", "lock it in", "yes, I've checked it and it's all correct", "good to go", "works for me",
  "yes that's fine", "ok, confirm it", "yes indeed", "yeah thats right", "Yes, go right ahead.",
  # An explicit yes, then a question about the result
  "Yes. What's the address?", "yes, how much is it?", "yes please, what's their phone number", "Yes, go ahead. Will I get a receipt?", "yep do it, how long will it take?",
  "that's correct. where do I go?", "Confirmed. What's the reference number?", "yes book it, is there parking?", "yes, and what's the total?", "Yes that's right, when will it arrive?",
  "go ahead. who will I be seeing?", "yes thanks, do they take cards?", "correct, what does it cost", "Yes please. Do I need to bring anything?", "yeah that's right. what's it rated?",
  "yes, confirm it. can you tell me the street?", "Please do. How do I contact them?", "yes! which entrance do i use", "yes that works, what time do they open?", "Yes, proceed. Is there a confirmation email?",
]
