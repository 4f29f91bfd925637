# Model-written training services.
- name: NimbusMobile
  about: Mobile line management
  topic: telecom
  slots:
    name:
      about: Who is making the request
      kind: person
      own: true
      say: ['you''ll have me down as {}', '{} here', 'it''s under {}', 'my name is {}']
      noun: [name, full name]
    line:
      about: The mobile number concerned
      kind: phone
      say: ['the line is {}', 'for {}', 'on number {}']
      noun: [mobile number]
    leave:
      about: Date of leaving the country
      kind: date
      say: ['flying out {}', 'I leave {}', 'from {}']
      noun: [departure date]
    home:
      about: Date of coming home
      kind: date
      say: ['home again {}', 'until {}', 'I land back {}']
      noun: [return date]
    police:
      about: Whether the police have been told
      kind: bool
      noun: [police report]
      'yes': [I went to the station this morning, 'yes, they gave me a crime number', an officer took a statement, filed it online last night, the police already know]
      'no': ['No, I came to you first', haven't told them yet, didn't see the point, I'll go tomorrow, nobody's been informed]
  intents:
    EnableRoaming:
      about: Turn on international roaming
      commits: true
      required: [line, leave]
      optional: [home, name]
      say: ['off to Portugal {leave}, will my phone work', just landed and I've got no bars, 'I''m abroad from {leave} to {home}', roaming on please, I had it turned off last year but I'm travelling again, 'want maps and calls on {line} while I''m overseas', I visit my family in Peru and need use the phone, '{name} here, got a conference in Tokyo', 'going on a cruise, what do I need to stay in touch']
    DisableRoaming:
      about: Turn off international roaming
      commits: true
      required: [line]
      optional: [name]
      say: [I'm home now so I don't need the travel thing, I live near the border and keep getting foreign charges, 'roaming off for {line}', 'you switched it on for my trip, the trip''s over', don't let my son run up a bill in Greece, 'holiday''s cancelled, undo the abroad pack', 'I come back already, stop the daily fee', 'this is {name}, I''ll stick to hotel wifi thanks', 'make {line} domestic only']
    BarSim:
      about: Block a SIM after loss or theft
      commits: true
      required: [name, line, police]
      say: [someone on a moped grabbed my phone, left it in a taxi and it's being used, 'kill {line} now', I've been mugged, 'texting from my wife''s mobile, mine''s gone', 'I''m {name} and my handset was taken from my locker', thief have my telephone, bar the sim, 'pickpocketed while roaming, stop them calling on {line}']
    UnbarSim:
      about: Restore a blocked SIM
      commits: true
      required: [name, line]
      say: [it was down the sofa all along, 'you blocked {line} for me on Sunday, I''ve got it back', a kind stranger handed my phone in, reconnect me, 'wasn''t stolen after all, oops', '{name} here, police returned the handset and I need it working', 'I find my mobile, open it again please', 'lift the bar on {line}', got it back from lost property but it says no service]
- name: bin_services
  about: Council household waste and recycling
  topic: waste
  slots:
    resident:
      about: The user's name
      kind: person
      own: true
      say: ['{} here', 'you''ll have me down as {}', 'it''s under {}', 'name: {}']
      noun: [name, full name]
    address:
      about: Property address
      kind: address
      say: ['we''re at {}', 'the house is {}']
      noun: [address]
    bin:
      about: Which bin
      choices:
        General: [black, rubbish]
        Recycling: [blue]
        Garden: [green]
      others: [clinical, oil]
      say: ['the {} one', 'it''s the {} bin']
      noun: [bin type]
    out:
      about: Was the bin at the kerb by 7am
      kind: bool
      noun: [bin out on time]
      'yes': [it was out the night before, 'yes, I dragged it down at six', always is, it's been on the pavement since Sunday, I was not late with it]
      'no': ['no, I overslept', it was still in the yard, only got it there at nine, 'I forgot, to be honest', my husband never put it out]
    damage:
      about: What is wrong with the bin
      kind: prose
      values: [the lid has snapped off and foxes get in, one wheel is gone so I can't drag it, there's a split right down the side, kids set fire to it on Saturday and it's melted, the lorry crushed it. It's no use to anyone now, the bottom fell out after 12 years, the handle cracked and it won't tip]
      say: ['{}', 'thing is {}']
      noun: [damage]
    next:
      about: Next collection
      kind: date
      ask: [which day is it, when's the next one]
      noun: [collection day]
  intents:
    missed_collection:
      about: Report a bin that was not emptied
      commits: true
      required: [address, bin, out]
      optional: [resident]
      say: [the lorry drove straight past us, everyone else's got done but not mine, 'still full at {address}', 'they skipped the {bin} again', 'I know what day it is, they just never came', it's been sat there stinking since yesterday, truck not take my garbage, '{resident} here, crew left ours behind', missed bin]
    replace_bin:
      about: Swap a damaged bin
      commits: true
      required: [resident, address, damage]
      optional: [bin]
      say: ['{damage}', '{damage}, can I get another', 'hi, {damage}. We''re {address}', my wheelie is falling apart, they emptied it fine but wrecked it doing so, 'new {bin} one please, {damage}', the container is broke, '{resident} here, ours has had it', held together with tape at this point]
    collection_day:
      about: Look up the schedule
      required: [address]
      optional: [bin]
      results: [next]
      say: [when do I put them out, 'is it {bin} this week', 'just moved to {address}, when do you come round', does the bank holiday change things, 'I don''t want to miss it again, what''s the rota', 'bin day?', which morning comes the truck, 'neighbours have theirs out, should I', 'when''s the lorry due at {address}']
    bulky_pickup:
      about: Book removal of a large item
      commits: true
      required: [resident, address]
      say: [got an old sofa to get rid of, a mattress won't fit in my car, 'can you take a fridge from {address}', it's far too big for the bin, bulky waste, 'I''m {resident}, there''s a dead washing machine in my yard', how I throw a wardrobe, new bed's coming and the old one has to go, cleared the shed and there's a huge cabinet left over]
- name: HarbourHomeClaims
  about: Home insurance claims
  topic: insurance
  slots:
    policyholder:
      about: The user's name
      kind: person
      own: true
      say: ['you''ll have me down as {}', 'name: {}', 'this is {}', 'I''m {}']
      noun: [name, full name]
    policy:
      about: Policy number
      kind: code
      like: HH7730215
      say: ['policy {}', 'my schedule says {}']
      noun: [policy number]
    claim:
      about: Claim number
      kind: code
      like: '661042'
      say: ['claim {}', 'the case is {}']
      noun: [claim number]
    incident:
      about: What happened
      kind: prose
      values: [a pipe burst upstairs and the ceiling came down, we were burgled on Friday and they took 2 laptops, the storm ripped tiles off and rain got into the loft, a pan caught fire. No one was hurt but the kitchen's ruined, next door's tree fell through our conservatory, 'my bike was stolen from the shed, the lock didn''t stop them', the washing machine flooded the hall and the floor has warped]
      say: ['{}', 'what happened is {}']
      noun: [incident, description]
    objection:
      about: Why the decision is wrong
      kind: prose
      values: [you called it wear and tear but the roof is only 3 years old, your offer doesn't cover half of what the builder quoted, you turned me down for an open window and it was not open, the assessor never even went upstairs before saying no, 'the refusal says I cancelled in May, which I never did', you took the excess off twice in the settlement, the rejection letter has the wrong date so the reasoning makes no sense]
      say: ['{}', 'my point is {}']
      noun: [grounds]
    stage:
      about: Claim stage
      values: [with the assessor, awaiting photos, approved, payment sent]
      ask: [what stage is it at, where has it got to]
      noun: [stage]
  intents:
    OpenClaim:
      about: Notify us of a new loss
      commits: true
      required: [policyholder, policy, incident]
      say: ['{incident}', '{incident}, am I covered', 'hello, {incident}. Policy {policy}', we've had a bit of a disaster at home, need to claim, '{policyholder} here. {incident}', 'separate from the one last year, we''ve been broken into', 'water destroy my floor, you pay?', came home to find the garage door forced]
    CheckClaim:
      about: See how an existing claim is progressing
      required: [claim]
      optional: [policyholder]
      results: [stage]
      say: ['sent the photos ages ago, anything?', when do I see my money, 'update on {claim}', I opened one in October and it's gone quiet, 'has anybody looked at {claim} yet', builder keeps asking me if you've said yes, I am waiting answer from you long time, 'this is {policyholder}, chasing', did the assessor's report come through]
    WithdrawClaim:
      about: Close a claim at the customer's request
      commits: true
      required: [claim, policyholder]
      say: [the ring turned up so forget it, 'repair costs less than the excess, leave it', 'drop {claim}', I'd rather keep my no claims bonus, neighbour's paying for it himself, 'I opened {claim} in a panic and don''t want to go ahead', '{policyholder} here, no need to pay out after all', I not want continue this, 'we''ll sort it ourselves, you can shut the file']
    AppealDecision:
      about: Contest a declined or underpaid claim
      commits: true
      required: [claim, objection]
      optional: [policyholder]
      say: ['{objection}', '{objection}, I want it looked at again', 're {claim}: {objection}', I don't accept your answer, 'you closed {claim} and you shouldn''t have', that payout is an insult, you say no but is not fair, 'I''m {policyholder} and {objection}', who do I speak to about overturning this]
- name: paws_vets
  about: Small animal surgery front desk
  topic: pets
  slots:
    owner:
      about: caller name
      kind: person
      own: true
      say: ['my name is {}', 'this is {}', 'I am {}', 'you''ll have me down as {}']
      noun: [name, full name]
    pet:
      about: pet's name
      values: [Biscuit, Luna, Mr Pickles, Max, Olive, Ziggy]
      say: ['it''s for {}', 'her name is {}', 'he''s called {}']
      noun: [pet's name]
    symptoms:
      about: what the owner has noticed
      kind: prose
      values: [she hasn't eaten since Monday, he's limping and won't put his back paw down, my cat was sick 4 times overnight, there's a lump on her neck that wasn't there before, he keeps scratching his ear and it smells, 'the rabbit is hunched up, no droppings all day', she's drinking loads. It's not like her at all]
      say: ['{}', 'I''ve noticed {}']
      noun: [symptoms]
    old_day:
      about: day currently booked
      kind: date
      say: ['we''re down for {}', 'it''s currently {}']
      noun: [current date]
    day:
      about: day wanted
      kind: date
      say: ['we could come {}', '{} suits', 'make it {}']
      noun: [preferred day]
    drug:
      about: medication
      values: [Metacam, thyroid tablets, flea spot-on, insulin, Apoquel, worming paste]
      say: ['the {}', 'it''s {}']
      noun: [medication]
  intents:
    book_consult:
      about: new appointment for an unwell animal
      commits: true
      required: [owner, pet, symptoms, day]
      say: ['{symptoms}', '{symptoms}, should I bring {pet} in', 'hi it''s {owner}, {symptoms}', '{pet} isn''t right', 'can someone see my dog {day}', I cancelled last time as he perked up but he's bad again, 'my cat is sick, need doctor', 'worried about {pet}, {symptoms}', 'any slots {day}? poorly guinea pig']
    move_consult:
      about: rebook for a different day
      commits: true
      required: [owner, old_day, day]
      optional: [pet]
      say: ['can''t do {old_day}, how about {day}', 'work''s changed my shifts, is there another day', 'we booked for {pet} but it clashes', '{day} rather than {old_day} please', 'don''t want to cancel, just come later in the week', reschedule, 'car''s in the garage {old_day} so we''ll need a different slot', 'I am {owner}, can change the day?', could you see her sooner than we arranged]
    cancel_consult:
      about: cancel an appointment
      commits: true
      required: [owner, old_day]
      optional: [pet]
      say: ['{pet} is right as rain now', 'we won''t be in {old_day}', 'he''s passed the sock, no need to see him', free up our slot, ended up at the emergency place so ours isn't needed, '{owner} here, scratch {old_day}', 'dog is good now, we don''t come', 'no don''t rebook, just take it out', sadly she died at the weekend and we still have a visit in the diary]
    repeat_medication:
      about: reorder a regular prescription
      commits: true
      required: [owner, pet, drug]
      say: [down to the last three tablets, '{pet} is nearly out of {drug}', 'same again of the {drug}', 'don''t need an appointment, only his pills', bottle's empty, 'refill for {pet}', 'the medicine is finish, need more', '{owner} here, can I pick up another month''s worth', we'll run short over Christmas]
- name: ParkRight
  about: Penalty notices and resident permits
  topic: parking
  slots:
    driver:
      about: Name on the account
      kind: person
      own: true
      say: ['you''ll have me down as {}', 'put it under {}', 'the name is {}', '{} here']
      noun: [name, full name]
    notice:
      about: Penalty notice number
      kind: code
      like: PN55018273
      say: ['notice {}', 'the ticket says {}']
      noun: [notice number]
    plate:
      about: Vehicle registration
      kind: code
      like: KT19 XRB
      say: ['reg {}', 'the plate is {}']
      noun: [registration]
    grounds:
      about: Why the penalty should not stand
      kind: prose
      values: [the machine was out of order and there was no other way to pay, 'I had a valid ticket, it just slid off the dash', I sold that car 3 weeks before the date on the fine, the sign was completely hidden by a hedge, I'd broken down and was waiting for the tow truck when I got ticketed, my blue badge was on show so you should cancel it, it says no parking Monday to Saturday and this was a Sunday]
      say: ['{}', 'my argument is {}']
      noun: [grounds, reason]
    owed:
      about: Amount outstanding
      kind: amount
      range: [25, 130]
      ask: [how much is it, what do I owe]
      noun: [amount due]
  intents:
    PayPenalty:
      about: Settle a penalty charge
      commits: true
      required: [notice, plate]
      optional: [driver]
      say: ['fair cop, take my money', 'want to clear {notice} before it doubles', 'not going to fight it, let''s get it over with', pay fine, 'I overstayed in {plate}, got my card ready', appeal failed so I suppose I'll cough up, I want give the money for ticket, '{driver} here, settling up', 'found a yellow envelope on the windscreen, my own fault, where do I send the cash']
    ChallengePenalty:
      about: Make representations against a penalty charge
      commits: true
      required: [driver, notice, grounds]
      optional: [plate]
      say: ['{grounds}', 'I''m not paying, {grounds}', 'about {notice}: {grounds}', your warden got this wrong, this ticket is a joke, '{grounds}, so why have I been fined', I did nothing bad and have a fine, 'appeal {notice}', 'I''m {driver} and I did pay for that space']
    LookUpPenalty:
      about: Show the balance on a notice
      required: [notice]
      optional: [plate]
      results: [owed]
      say: ['has {notice} gone up yet', did my payment go through or is there still something on it, what's the damage on this ticket, 'not paying just yet, only want the figure', am I still inside the discount period, 'balance for {notice}', 'the paper is wet, I cannot read how much', 'anything outstanding against {plate}', remind me what the fine comes to]
    BuyPermit:
      about: Issue a resident permit
      commits: true
      required: [driver, plate]
      say: [just moved in and it's all residents only, sick of getting tickets outside my own house, 'permit for {plate}', how do I leave my car on my street legally, 'we''ve got a second car, {plate}', 'I live here, need the paper for window', '{driver} here, I''d like a year''s pass for zone C', they've painted bays on our road so I guess I need one, 'no fines yet and I''d like to keep it that way, I live on the street']
- name: hr_timeoff
  about: Employee absence self-service
  topic: leave
  slots:
    employee:
      about: caller name
      kind: person
      own: true
      say: ['my name is {}', '{} here', 'the name is {}', 'I am {}']
      noun: [name, full name]
    staff_no:
      about: Staff number
      kind: code
      like: '10472'
      say: ['staff no {}', 'my badge is {}', 'employee {}']
      noun: [staff number]
    first:
      about: First day off
      kind: date
      say: ['starting {}', 'from {}', 'first day off is {}']
      noun: [first day]
    last:
      about: Last day off
      kind: date
      say: ['through {}', 'until {}', 'last day off is {}']
      noun: [last day]
    illness:
      about: Nature of the illness
      kind: prose
      values: [I've been throwing up since 3am, I have a migraine and can't look at a screen, I woke up with a fever and no voice, my back went on Sunday and I can't stand, I tested positive this morning, the doctor signed me off for 5 days, it's some stomach bug. You don't want me near the office]
      say: ['{}', 'it''s because {}']
      noun: [reason]
    left:
      about: Days remaining
      kind: number
      range: [1, 28]
      ask: [how many have I got, what's left]
      noun: [days remaining]
  intents:
    request_leave:
      about: Submit annual leave for approval
      commits: true
      required: [staff_no, first, last]
      optional: [employee]
      say: ['my sister''s getting married and I need {first} to {last}', 'found cheap flights for {first}', I could really use a week away, book hols, 'I cancelled the June days, want them from {first} instead', 'kids are off school until {last} and I have no childcare', I want take vacation, '{employee} here, put me down as away {first} through {last}', 'not ill, just want a long weekend']
    retract_leave:
      about: Withdraw leave already booked
      commits: true
      required: [staff_no, first]
      optional: [employee]
      say: ['trip fell through, I''ll be working', 'I''ll be in {first} after all', give me those days back, I booked time off but the launch moved, 'undo my holiday, staff no {staff_no}', visa was refused so I'm going nowhere, I don't go vacation anymore, 'boss begged me to cover {first} and I said yes', 'it''s {employee}, scrap my week off']
    report_sick:
      about: Record a sickness absence
      commits: true
      required: [employee, illness]
      optional: [staff_no]
      say: ['{illness}', 'won''t be in, {illness}', 'morning, {employee} here. {illness}', 'feel dreadful, staying in bed', '{illness}, please tell my manager', calling in sick, 'don''t take it off my holiday, I''m actually unwell', 'today I cannot come, body is very bad', '{illness}. Badge {staff_no}']
    report_return:
      about: End a sickness absence
      commits: true
      required: [employee]
      optional: [staff_no]
      say: ['feeling human again, I''m at my desk', I called in sick Monday but I'm fine now, doctor's cleared me, back today, system still shows me off and I'm here, '{employee} here, over the flu', I am healthy now and working, 'put {staff_no} back on the rota, I''ve recovered', 'fever''s gone, see you at nine']
    leave_balance:
      about: Remaining entitlement
      required: [staff_no]
      results: [left]
      say: [have I got enough for a fortnight, how much have I used this year, 'before I book anything, where do I stand', 'balance for {staff_no}', did last year's carry over, am I out of days, how many free day I still have, lost count of my holidays, anything I need to use up by December]
- name: ThreadbareReturns
  about: After-sales for an online clothes shop
  topic: returns
  slots:
    customer:
      about: Full name
      kind: person
      own: true
      say: ['this is {}', 'the name is {}', '{} here', 'put it under {}']
      noun: [name, full name]
    order:
      about: Order number
      kind: code
      like: '7730194'
      say: ['order {}', 'the confirmation says {}', '#{}']
      noun: [order number]
    posted:
      about: Has the item been sent back
      kind: bool
      noun: [item sent back]
      'yes': [did that on Monday, 'yes, it''s with the courier', dropped it at the post office last week, I've got the proof of postage here, you should have it by now]
      'no': [No I haven't sent it back yet, it's still in my hallway, I was waiting for a label, didn't know I had to, going to do it tomorrow]
    size:
      about: Size wanted instead
      choices:
        Small: [S]
        Medium: [M]
        Large: [L]
      others: [XXXL, petite]
      say: ['in {}', 'send a {}']
      noun: [size]
    why:
      about: Why the customer wants their money back
      kind: prose
      values: [the colour is nothing like the photo and I don't want another, I changed my mind once I tried it on, the wedding was cancelled so I have no use for the dress, the seam split after 1 wear and I'd like my money, 'it arrived on Monday, two days after the party', the fabric is so itchy I can't keep it, I got the same coat as a present so this one's going back]
      say: ['{}', 'the reason: {}']
      noun: [reason]
    due:
      about: When the money should arrive
      kind: date
      ask: [when will it land, what day do I get it]
      noun: [refund date]
  intents:
    StartReturn:
      about: Return an item for a refund
      commits: true
      required: [customer, order, why]
      say: ['{why}', '{why}, how do I send it back', 'hi, {why}. Order {order}', this isn't for me, 'no swap thanks, just the money', 'I''m {customer} and {why}', 'I don''t like, want give back', 'need a label for {order}', 'looks awful on me, you can have it']
    ExchangeSize:
      about: Swap for another size
      commits: true
      required: [order, size, posted]
      optional: [customer]
      say: [love it but I can't do the zip up, it's like a tent on me, 'have you got it in {size}, mine''s wrong', 'don''t refund me, I want one that fits', 'swap {order} for {size}', sleeves stop at my elbows, is too much small for my husband, '{customer} here, should have gone for the {size}', 'ordered the wrong fit, silly me']
    RefundStatus:
      about: Check on a refund in progress
      required: [order, posted]
      optional: [customer]
      results: [due]
      say: [still nothing in my bank, 'I returned it ages ago, where''s the cash', 'did my parcel for {order} reach you', you said five days and it's been twelve, 'chasing {order} refund', my card statement shows no credit from you, money is not come back yet, '{customer} here, wondering when I''ll be paid back', how long does it take once you've got it]
    CancelOrder:
      about: Stop an order before dispatch
      commits: true
      required: [order]
      optional: [customer]
      say: [clicked buy twice by accident, 'please don''t ship {order}', my kid ordered on my phone five minutes ago, if it hasn't left yet I don't want it, cancel, rather than return it later can you just not send it, I just now buy by mistake, '{customer} here, catch {order} before it''s packed', 'seen it cheaper, pull the one I placed this morning']
- name: fleet_rescue
  about: Roadside assistance
  topic: garage
  slots:
    member:
      about: caller name
      kind: person
      own: true
      say: ['it''s under {}', '{} here', 'you''ll have me down as {}', 'I''m {}']
      noun: [name, full name]
    plate:
      about: registration
      kind: code
      like: LM68 TWA
      say: ['reg {}', 'it''s {}']
      noun: [registration]
    stranded:
      about: where the vehicle is
      kind: place
      say: ['I''m stuck at {}', 'the car''s by {}', 'we pulled over near {}']
      noun: [location]
    tow_to:
      about: where to take the vehicle
      kind: place
      say: ['take it to {}', 'drop it at {}', 'it needs to end up at {}']
      noun: [destination]
    fault:
      about: what the vehicle is doing
      kind: prose
      values: [it just clicks when I turn the key, I've got a flat and no spare, steam is pouring out of the bonnet, I put 30 litres of petrol in a diesel, the engine died at the lights and won't restart, the keys are locked inside. I can see them on the seat, a red warning came on and it won't go over 20]
      say: ['{}', 'so {}']
      noun: [fault]
    callout:
      about: call-out number
      kind: code
      like: '3391'
      say: ['call-out {}', 'the text said {}']
      noun: [call-out number]
    mins:
      about: minutes to arrival
      kind: number
      range: [5, 90]
      ask: [how many minutes, how long now]
      noun: [wait]
  intents:
    send_patrol:
      about: Dispatch a mechanic to fix the vehicle at the roadside
      commits: true
      required: [member, stranded, fault]
      optional: [plate]
      say: ['{fault}', '{fault}, I''m at {stranded}', 'help, {fault}. Reg {plate}', broken down, 'probably doesn''t need towing, just a jump', '{member} here, going nowhere at {stranded}', my car not want to start, 'can somebody come out, {fault}', I stood you down earlier but it's conked out again]
    request_tow:
      about: Transport a vehicle from one place to another
      commits: true
      required: [plate, stranded, tow_to]
      optional: [member]
      say: ['need it hauled from {stranded} to {tow_to}', 'your patrol couldn''t fix it, so now what', 'it''s beyond repair, get it to {tow_to}', flatbed please, 'the axle''s gone, it''ll have to be carried', 'to {tow_to} please, it''s sitting at {stranded}', please pull my car until the garage, 'I''m {member}, {plate} has to go on a truck', my own mechanic will do it if you can get it to him]
    patrol_eta:
      about: Arrival estimate
      required: [callout]
      results: [mins]
      say: [I rang an hour ago and I'm freezing, nobody's shown up, 'how far off is he for {callout}', 'was told forty minutes, it''s been seventy', 'eta {callout}', 'don''t send a second one, just tell me where the first is', still I am waiting the man, have I time to walk to the shop, is that orange van that went past mine]
    stand_down:
      about: Cancel a call-out
      commits: true
      required: [callout]
      optional: [member]
      say: [it's started!, 'a passer-by gave me a jump, all good', 'no need to come for {callout}', managed the wheel myself, tell him to turn round, '{member} here, we''re moving again', 'car is ok now, don''t send', I asked for a tow but my mate's brought his trailer, 'call off {callout}']
