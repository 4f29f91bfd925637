# Model-written training services, whose users talk as people do when nobody has shown them a form.
- name: VetVisits
  about: Appointments at a veterinary practice
  topic: vet
  slots:
    owner: {about: Name of the owner, kind: person, own: true, say: ["my name is {}", "I'm {}", "this is {} by the way"], noun: [name]}
    vet: {about: Which vet to see, choices: {"Dr. Okoro": [Okoro, doctor okoro], "Dr. Lindqvist": [Lindqvist], "Dr. Hale": [Hale, doc Hale], "Dr. Ferreira": [Ferreira]}, others: ["Dr. Quinn"], say: ["I'd like to see {}", "we usually have {}", "{} knows her history", "with {} if at all possible"], noun: [vet]}
    day: {about: Day of the visit, kind: date, say: ["I could bring him in {}", "on {}", "is there anything {}"], noun: [day]}
    at: {about: Time of the visit, kind: time, say: ["at {}", "around {} would suit", "I can get there for {}"], noun: [time]}
    symptoms: {about: What is wrong with the animal, kind: prose, values: ["he's been limping since the weekend", "she keeps throwing up and won't eat", "a rash on his belly", "her ears smell and she's scratching nonstop", "he swallowed a sock", "coughing, sneezing and a runny nose", "a lump on her back leg", "he is drinking a lot and losing weight", "fever", "a swollen paw"], say: ["{}", "it's about {}", "the trouble is {}", "I'm worried because {}"], noun: [symptoms]}
  intents:
    BookVisit: {about: Make an appointment with a vet, commits: true, required: [owner, vet, day, at, symptoms], say: ["Hi, my dog isn't himself, {symptoms}. Can I get him seen?", "I need to get in to see {vet} {day}, {symptoms}", "Hello this is {owner}, could you fit us in with {vet} at {at}?", "Is {vet} free {day} at {at}? It's for {symptoms}", "Poor thing is miserable, I think we need an appointment", "{symptoms}. I'm {owner} and I'd really like someone to take a look"]}
    GetAftercare: {about: Hear the vet's instructions after a visit, required: [owner, vet], say: ["We saw {vet} yesterday and I've lost the sheet, what was I meant to do?", "This is {owner}. Did {vet} leave any instructions for us?", "I forgot how often to give the tablets", "what did the vet say to do after the operation", "Can you remind me what {vet} told me at the last appointment"]}
- name: function_rooms
  about: Hire a venue for a celebration, or reply to an invitation
  topic: events
  slots:
    name: {about: The user's name, kind: person, own: true, say: ["I'm {}", "my name's {}", "you can put me down as {}"], noun: [name]}
    host: {about: Who is hosting, kind: person, say: ["{} is hosting", "it's {}'s do", "thrown by {}", "the host is {}"], noun: [host]}
    hall: {about: The venue, choices: {"Riverside Pavilion": [the pavilion], "Granary Loft": [the loft], "Oak Room": [], "East Quay Terrace": [East Quay], "Lantern Hall": []}, others: [the Boathouse], say: ["at {}", "at the {}", "we fell in love with {}", "I hear {} is lovely"], noun: [venue]}
    day: {about: Day of the event, kind: date, say: ["on {}", "it's {}", "we're thinking {}"], noun: [day]}
    starts: {about: Start time, kind: time, say: ["kicking off at {}", "starting at {}", "at {}", "I'll get there about {}"], noun: [start time]}
    guests: {about: Number of guests, kind: number, range: [2, 90], say: ["for {} people", "there'll be {} of us", "I've invited {}", "{} are coming", "I'm bringing {} friends"], noun: [number of guests]}
    parking: {about: Whether parking is needed, kind: bool, "yes": ["we'll need somewhere to park", "I'm driving so I need a space"], "no": ["we're all walking", "I won't need parking"], noun: [parking]}
  intents:
    hire_room: {about: Book a venue for a party, commits: true, required: [name, hall, day, starts, guests], say: ["I'm turning forty and want to throw a huge bash at {hall}", "Can you help me organise a do for {guests} people {day}?", "Hey it's {name}, I want {hall} on {day} from {starts}", "We're planning a surprise for my dad and need somewhere to hold it", "I'd love to host a get-together at {starts} on {day}"]}
    reply_to_invite: {about: Accept an invitation to someone's event, commits: true, required: [name, host, hall, guests, parking], optional: [starts], say: ["I got an invite from {host} and I'd like to say I'm coming", "Hi I'm {name}, please tell {host} I'll be at {hall}", "count me in for {host}'s thing at {hall}", "I need to RSVP", "Just letting you know that I'll be attending, I should arrive at {starts}"]}
- name: DiaryBot
  about: Arrange meetings with colleagues
  topic: calendar
  slots:
    organiser: {about: Name of the user, kind: person, own: true, say: ["I'm {}", "this is {}", "my name is {}"], noun: [name]}
    colleague: {about: Who to meet, kind: person, say: ["with {}", "I need to see {}", "invite {}", "{} has to be there"], noun: [guest, other person]}
    day: {about: Day of the meeting, kind: date, say: ["on {}", "for {}"], noun: [day]}
    start_time: {about: When it starts, kind: time, say: ["from {}", "at {}", "starting {}"], noun: [start time]}
    end_time: {about: When it ends, kind: time, say: ["until {}", "we should be done by {}", "ending at {}"], noun: [end time]}
    purpose: {about: Reason for the meeting, kind: prose, values: ["to go over the budget", "the new hires", "catching up over lunch", "why the launch slipped", "we need to plan next quarter", "discuss my promotion", "a contract review", "brainstorming names for the product"], say: ["it's about {}", "the reason is {}", "regarding {}", "the topic is {}"], noun: [reason]}
  intents:
    SetUpMeeting: {about: Schedule a meeting with someone, commits: true, required: [organiser, colleague, day, start_time, end_time, purpose], say: ["I'm {organiser} and I need some time with {colleague} on {day}", "Could you get {colleague} and me together {day} from {start_time} to {end_time}?", "Please put something in with {colleague} about {purpose}", "{organiser} here. Set up a chat with {colleague} at {start_time}", "I have to sit down with {colleague} before this gets any worse"]}
    DropMeeting: {about: Call off a meeting, commits: true, required: [organiser, colleague, day], say: ["I can't face {colleague} on {day}, get me out of it", "This is {organiser}, my thing with {colleague} is off", "something's come up and I won't make the meeting"]}
- name: Wayfinder
  about: Directions around town
  topic: navigation
  slots:
    start: {about: Where the journey starts, kind: place, say: ["from {}", "I'm at {}", "I'll set off from {}"], noun: [starting point]}
    goal: {about: Destination, kind: place, say: ["to {}", "I need to end up at {}"], noun: [destination]}
    mode: {about: How the user travels, choices: {Walking: [on foot, walk], Cycling: [by bike, bike, cycle], Driving: [by car, drive, car], Transit: [by bus, public transport, the tram]}, others: [by boat], say: ["{}", "I'd prefer {}", "I'll go {}"], noun: [way of travelling]}
    leave_at: {about: Time of departure, kind: time, say: ["leaving at {}", "I want to set off around {}", "at {}"], noun: [departure time]}
  intents:
    GetRoute: {about: Get directions between two places, required: [start, goal, mode, leave_at], say: ["How do I get from {start} to {goal}?", "I'm hopelessly lost, I'm at {start} and I need to find {goal}", "what's the best way to {goal} from {start}", "Can you walk me through getting to {goal}? I'm outside {start} now", "I need directions please, my sense of direction is awful", "I have to be at {goal} and I'm leaving {start} at {leave_at}"]}
- name: FlatHunt
  about: Homes to rent
  topic: housing
  slots:
    bedrooms: {about: Number of bedrooms, kind: number, range: [1, 5], say: ["with {} bedrooms", "{} bed", "we need {} rooms to sleep in"], noun: [bedrooms]}
    floor: {about: Which floor, kind: number, range: [1, 15], say: ["on floor {}", "level {} ideally"], noun: [floor]}
    max_rent: {about: Highest monthly rent, kind: amount, range: [500, 3000], say: ["I can't go above {}", "my budget is {}", "for no more than {} a month"], noun: [budget]}
    balcony: {about: Whether it has a balcony, kind: bool, "yes": ["it must have a balcony", "with a balcony for my plants"], "no": ["I don't want a balcony", "no balcony, I'm scared of heights"], noun: [balcony]}
    lift: {about: Whether there is an elevator, kind: bool, "yes": ["I need an elevator", "there has to be a lift"], "no": ["stairs are fine", "no elevator needed"], noun: [elevator]}
    near: {about: What it should be close to, choices: {School: [a school], Park: [some green space], Station: [the trains], Shops: [a supermarket]}, others: [the sea], say: ["close to {}", "near the {}", "I'd like to be by a {}"], noun: [nearby place]}
    building: {about: Name of the building, values: [Maple Court, The Wharfside, Kingfisher House, 12 Degrees North], noun: [building], ask: ["what's it called"]}
  intents:
    SearchFlats: {about: Find an apartment to rent, required: [bedrooms], optional: [floor, max_rent, balcony, lift, near], results: [building, bedrooms, floor], say: ["My lease is up and I'm after a {bedrooms} bedroom place near a {near}", "We've outgrown our flat, can you find us something with {bedrooms} bedrooms for under {max_rent}?", "I'm moving here for work and need somewhere to live", "looking for an apartment, {balcony} and {lift}"]}
- name: EatsGuide
  about: Find somewhere to eat
  topic: restaurants
  slots:
    food: {about: Kind of cuisine, choices: {Lebanese: [], Korean: [], Mexican: [tacos], Ethiopian: [], Seafood: [fish], Vegan: [plant based]}, others: [Peruvian], say: ["I'm craving {}", "{} food", "we both love {}", "some kind of {} place"], noun: [cuisine]}
    district: {about: Part of town, choices: {North: [north side, up north], South: [south end], East: [], West: [west side], Centre: [downtown, city centre]}, say: ["in the {}", "somewhere {}", "we're staying in the {} part of town"], noun: [area]}
    cost: {about: Price level, choices: {Cheap: [inexpensive, budget, not too pricey], Moderate: [mid-range, reasonably priced], Expensive: [fancy, upscale, high end]}, say: ["something {}", "{} please", "it should be {}"], noun: [price range]}
    stars: {about: Lowest rating, kind: number, range: [2, 5], say: ["at least {} stars", "rated {} or better", "with a rating of {}"], noun: [rating]}
    delivers: {about: Whether it delivers, kind: bool, "yes": ["they have to deliver", "that does delivery"], "no": ["I don't need delivery", "we'll eat in"], noun: [delivery]}
    place: {about: Name of the restaurant, values: [Saffron Door, Kimchi Social, El Faro, The Net Loft], noun: [name], ask: ["what's it called"]}
  intents:
    FindPlace: {about: Search for a restaurant, optional: [food, district, cost, stars, delivers], results: [place, food, district, cost], say: ["I'm so hungry I could eat a horse, find me a {cost} {food} place", "It's date night! Where's good in the {district}?", "My parents are in town and they only eat {food}, any ideas?", "Know any {food} spots, {delivers}?", "where should we have dinner"]}
- name: StationOps
  about: Controls of a research station
  topic: smart home
  slots:
    crew: {about: Name of the crew member, kind: person, own: true, say: ["this is {}", "I'm {}", "{} speaking"], noun: [name]}
    rank: {about: Rank of the speaker, choices: {Captain: [], Engineer: [chief engineer], Medic: [doctor], Cook: [chef], Cadet: [trainee]}, others: [stowaway], say: ["I'm the {}", "my rank is {}", "I serve as {}"], noun: [rank]}
    clearance: {about: Clearance code, kind: code, like: "CC 308", say: ["my code is {}", "authorisation {}", "clearance {}"], noun: [code]}
    hatch: {about: Which hatch, values: [cargo bay, lab two, the galley, aft airlock], say: ["the {} hatch", "for {}"], noun: [hatch]}
    fault: {about: Description of the failure, kind: prose, values: ["the scrubbers have stopped and the air is getting thin", "sparks are coming out of the panel", "heating is dead in the east wing", "we're losing pressure fast"], say: ["{}"], noun: [fault]}
  intents:
    OpenHatch: {about: Unlock a hatch, commits: true, required: [crew, rank, clearance, hatch], say: ["Let me in! I'm stuck outside {hatch}", "This is {rank} {crew}, open up", "the door won't budge and I need to get through"]}
    SealHatch: {about: Lock a hatch, commits: true, required: [crew, clearance, hatch], say: ["Shut {hatch} now, nobody goes in or out", "{crew} here, lock it down, code {clearance}"]}
    RestoreSystems: {about: Repair life support, commits: true, required: [crew, fault], say: ["Help, {fault}!", "Emergency. {fault}. This is {crew}"]}
- name: GuestDesk
  about: Requests from guests at a holiday park
  topic: hotel
  slots:
    guest: {about: Name of the guest, kind: person, own: true, say: ["I'm {}", "it's under {}", "my name is {}"], noun: [name]}
    park: {about: Which park, choices: {"Silver Sands Resort": [], "Pinewood Lodge": [], "Three Lakes Holiday Park": [Three Lakes], "Cliff Top Resort": []}, others: [Sunny Meadows], say: ["we're staying at {}", "at the {}", "I'm over at {}"], noun: [park]}
    cabin: {about: Number of the cabin, kind: code, like: "214", say: ["in cabin {}", "we're in {}", "cabin number {}"], noun: [cabin number]}
    wanted: {about: What the guest needs, kind: prose, values: ["two more pillows", "a travel cot and a high chair", "someone to fix the shower", "the heater isn't working", "fresh bed linen", "a pizza, garlic bread and two lemonades", "firewood", "the TV has no signal and the remote is missing", "a wake-up call", "extra blankets"], say: ["I need {}", "could we get {}", "it's for {}", "we'd like {}"], noun: [request]}
    when: {about: When it is wanted, kind: time, say: ["at {}", "by {} if you can", "we'll be back from the pool at {}"], noun: [time]}
    arrive: {about: First night, kind: date, say: ["from {}", "arriving {}", "we get in on {}"], noun: [arrival date]}
    depart: {about: Day of leaving, kind: date, say: ["until {}", "leaving on {}", "and heading home {}"], noun: [departure date]}
  intents:
    AskForService: {about: Have something brought to or fixed in a cabin, commits: true, required: [guest, park, cabin, wanted, when], say: ["Hi, could someone bring {wanted} over to cabin {cabin}?", "We need {wanted} in our cabin. Can anything be done?", "This is {guest} in {cabin} at {park}, I'd like to put in a request for {when}", "Sorry to be a pain but we could do with {wanted} at {when}", "I have a request for housekeeping"]}
    BookCabin: {about: Reserve a cabin, commits: true, required: [guest, park, arrive, depart], say: ["The kids have been begging to go to {park}, can you get us a cabin?", "I'm {guest} and I'd like to stay at {park} from {arrive} to {depart}", "we need a break, got any cabins?", "I'd like a place at the {park} please"]}
- name: parcel_courier
  about: Same-day couriers
  topic: courier
  slots:
    sender: {about: Name of the customer, kind: person, own: true, say: ["I'm {}", "name's {}"], noun: [name]}
    collect_from: {about: Where the parcel is collected, kind: place, say: ["from {}", "it's sitting at {}", "pick it up at {}"], noun: [collection point]}
    deliver_to: {about: Destination of the parcel, kind: place, say: ["to {}", "it has to get to {}", "drop it off at {}"], noun: [destination]}
    job_no: {about: Number of the job, kind: code, like: "482", say: ["job {}", "my id is {}", "the booking number is {}"], noun: [job number]}
    alteration: {about: What to change, kind: prose, values: ["send it to the back entrance instead", "call the whole thing off", "change the drop-off to Mill Lane and 3rd", "make the pickup an hour later", "cancel it", "switch the collection point to the library", "add a second box"], say: ["I need to {}", "please {}", "can you {}"], noun: [change]}
  intents:
    send: {about: Book a courier, commits: true, required: [sender, collect_from, deliver_to], say: ["I left my laptop at {collect_from} and need it at {deliver_to} like an hour ago", "Need something taken from {collect_from} to {deliver_to}", "hey I'm {sender}, can I get a bike courier", "I've got a box that has to go to {deliver_to}. I'm at {collect_from}"]}
    alter: {about: Change a courier job that is booked, commits: true, required: [sender, job_no, alteration], say: ["I booked a courier earlier, job {job_no}, and I need to {alteration}", "Hi it's {sender}. Could you {alteration}? The number is {job_no}", "I need to make a change to my delivery", "I gave you the wrong details for my courier"]}
    where: {about: Check the status of a courier job, required: [sender, job_no], say: ["I've been waiting ages for the courier, what's going on?", "I booked a pickup from the office two hours ago and nobody's come", "any news on job {job_no}? This is {sender}", "is my parcel on its way yet"]}
- name: CreditUnion
  about: Members' accounts
  topic: bank
  slots:
    member: {about: Name of the member, kind: person, own: true, say: ["I'm {}", "my name is {}"], noun: [name]}
    member_number: {about: Membership number, kind: code, like: "40912877", say: ["my membership number is {}", "member no {}"], noun: [membership number]}
    passcode: {about: Telephone passcode, kind: code, like: "5521", say: ["my passcode is {}", "passcode {}"], noun: [passcode]}
    born: {about: Date of birth, kind: date, say: ["I was born on {}", "my birthday is {}", "dob {}"], noun: [date of birth]}
    maiden: {about: Mother's maiden name, values: [Hargreaves, Nowak, Castillo, Oyelaran, Byrne], say: ["my mother's maiden name is {}", "mum was a {}"], noun: [maiden name]}
    first_pet: {about: Name of the first pet, values: [Biscuit, Rex, Mr Whiskers, Goldie, Pickle], say: ["my first pet was {}", "we had a dog called {}"], noun: [pet's name]}
    incident: {about: What happened, kind: prose, values: ["somebody has been using my card at petrol stations", "there are three payments I never made", "my wallet was stolen on the train and now $200 is gone", "I clicked a dodgy link and gave them my login", "money keeps disappearing every Friday"], say: ["{}", "I think {}"], noun: [details]}
  intents:
    ReportTheft: {about: Report misuse of an account, commits: true, required: [member, member_number, passcode, incident], optional: [born, maiden, first_pet], say: ["Oh my god, {incident}. What do I do?", "This is {member}. I want to report that {incident}. My membership number is {member_number} and my passcode is {passcode}", "I think I've been scammed"]}
    Savings: {about: Hear the savings balance, required: [member, member_number, passcode], optional: [born, maiden, first_pet], say: ["Am I broke yet?", "I'm {member}, number {member_number}, passcode {passcode}. How much have I got?", "need to know if I can afford a holiday"]}
- name: QuizNight
  about: Pub quiz practice and team entry
  topic: games
  slots:
    captain: {about: Name of the team captain, kind: person, own: true, say: ["I'm {}", "this is {}"], noun: [name]}
    team: {about: Team name, values: [Les Quizerables, Know It Ales, The Wrong Answers, Tequila Mockingbird], say: ["we're called {}", "the team is {}"], noun: [team name]}
    round_no: {about: Question to start from, kind: number, range: [1, 30], say: ["start at question {}", "from number {}"], noun: [question number]}
    subject: {about: Subject of the questions, choices: {History: [], Sport: [football], Science: [], Film: [movies]}, others: [knitting], say: ["on {}", "I'm good at {}"], noun: [subject]}
  intents:
    Practise: {about: Play some practice questions, required: [round_no], optional: [subject], say: ["I'm bored, quiz me", "let's play, start from question {round_no}", "Test my {subject} knowledge, I bet I get them all"]}
    EnterTeam: {about: Enter a team for the quiz, commits: true, required: [captain, team], say: ["{captain} here, sign {team} up for this week", "we want to defend our title"]}
- name: CoachLines
  about: Long-distance coaches
  topic: buses
  slots:
    passenger: {about: Name of the passenger, kind: person, own: true, say: ["I'm {}", "the ticket's for me, {}"], noun: [name]}
    leaving: {about: City of departure, kind: city, say: ["from {}", "I'm in {} at the moment", "out of {}", "leaving {}"], noun: [departure city]}
    going: {about: City of arrival, kind: city, say: ["to {}", "I'm headed to {}", "I need to be in {}"], noun: [destination]}
    day: {about: Day of travel, kind: date, say: ["on {}", "for {}"], noun: [day]}
    service_no: {about: Number of the coach service, kind: code, like: "417", say: ["service {}", "the id is {}", "coach number {}"], noun: [service number]}
    fare: {about: Price, kind: amount, noun: [fare], ask: ["how much is it"]}
  intents:
    FindCoach: {about: Search for coaches between two cities, required: [leaving, going, day], results: [service_no, fare], say: ["Is there a coach between {leaving} and {going} on {day}?", "I need a coach from {leaving} to {going}", "My gran in {going} is poorly and I have to get there from {leaving}", "help me look for a coach", "I'm trying to find a way to {going} for {day}", "Can I get a coach {leaving} to {going}"]}
    BookCoach: {about: Book a seat on a coach, commits: true, required: [passenger, service_no], say: ["Book me on {service_no} this instant", "I know which coach I want, just reserve it", "{passenger} here, I want a seat on service {service_no}"]}
