# Model-written schemas for the public data sets. Each line lists wordings, as "name: description", of which one is drawn.
slots:
  name: {kind: person, words: "customer_name: Name of the customer | name: Full name | clientName: Who is asking | user_name: The user's name | booked_by: Name to put it under | holder: Name of the account holder | patron: Name of the person | full_name: "}
  first_name: {kind: person, words: "first_name: First name of the guest | givenName: Given name | forename: "}
  last_name: {kind: person, words: "last_name: Last name of the guest | surname: Family name | familyName: "}
  payee: {kind: person, words: "payee: Who gets or sends the money | person: The other person | counterparty: Name of the other party"}
  destination: {kind: place, words: "destination: Where the ride goes | drop_off: Drop-off point | to: Place to be taken to | arrivalLocation: Where the trip ends | going_to: Location of arrival"}
  pickup: {kind: place, words: "pickup: Where the passenger is collected | from: Starting point | departureLocation: Where the trip begins | origin: Place to leave from | collect_at: Pick-up spot"}
  ride: {kind: code, words: "ride_id: Identifier of the ride | booking_ref: Reference of the booking | tripNumber: Number of the trip | reservation_number: Number of the reservation"}
  change: {kind: prose, words: "change: What should be different | amendment: Description of the amendment | requested_change: The change that the customer wants | details: What to do with the ride"}
  fraud: {kind: prose, words: "what_happened: Account of the incident | description: Description of the problem | report: Details of the suspicious activity"}
  account: {kind: code, words: "account_number: Number of the account | acct: Account number | accountId: Identifier of the customer's account"}
  pin: {kind: code, words: "pin: Secret PIN | pin_code: PIN for the account | securityPin: Four-digit PIN"}
  flight: {kind: code, words: "flight_number: Number of the flight | flightId: Identifier of the flight | flight: ID of the chosen flight"}
  origin: {kind: city, words: "origin: City to leave from | from_city: Departure city | departs: Where the flight starts"}
  arrival: {kind: city, words: "destination: City to fly to | to_city: Arrival city | arrives: Where the flight lands"}
  city: {kind: city, words: "city: The city | town: Town or city | location: Name of the city"}
  date: {kind: date, words: "date: The day | day: Date wanted | when: Which day it is for"}
  time: {kind: time, words: "time: The time | start_time: When it starts | at: Time of day wanted"}
  date_from: {kind: date, words: "date_from: First day | start_date: Start of the period | since: Earliest date"}
  date_to: {kind: date, words: "date_to: Last day | end_date: End of the period | until: Latest date"}
  time_from: {kind: time, words: "time_from: Earliest time | start_time: When it begins | from: Start time"}
  time_to: {kind: time, words: "time_to: Latest time | end_time: When it ends | until: End time"}
  when: {words: "when: When it is for | time_range: Day or time wanted | period: The moment or period"}
  restaurant: {kind: venue, words: "restaurant: Name of the restaurant | venue: Where to eat | restaurantName: Which restaurant"}
  people: {kind: number, words: "party_size: Number of people | guests: How many are coming | covers: Number of diners | people: Size of the group | headcount: Number of guests"}
  amount: {kind: amount, words: "amount: Amount of money | sum: How much | value: The amount"}
  company: {words: "company: Name of the company | business_name: The firm | organisation: Which company"}
  email: {kind: email, words: "email: E-mail address | contact_email: Where to write"}
  phone: {kind: phone, words: "phone: Phone number | mobile: Contact number | contact_no: Number to call"}
  address: {kind: address, words: "address: Postal address | street_address: Where the customer lives | addr: Full address"}
  confirmation: {kind: code, words: "confirmation_number: Booking confirmation number | pnr: Booking reference | record_locator: Confirmation code"}
  seat: {words: "seat_type: Kind of seat | seat_position: Window, middle or aisle"}
  ssn: {kind: code, words: "ssn: Last digits of the social security number | ssn_last4: End of the SSN"}
  card: {kind: code, words: "card_number: Number of the card | cardNo: Credit card number"}
  claim: {kind: code, words: "claim_id: Number of the claim | claimRef: Claim reference"}
  policy: {kind: code, words: "policy_number: Number of the policy | policyId: Insurance policy ID"}
  make: {words: "make: Brand of the car | manufacturer: Who made the vehicle"}
  year: {kind: number, words: "year: Year of manufacture | model_year: Year of the car"}
  zip: {kind: code, words: "zip: ZIP code | postcode: Postal code"}
  software: {words: "application: Name of the software | app: Which program | product: The software concerned"}
  cuisine: {words: "cuisine: Style of cooking | food_type: Kind of cuisine"}
  dish: {words: "dish: A dish that it serves | serves: Food that must be on the menu"}
  facility: {words: "facility: A facility that it has | amenity: Feature wanted, such as parking"}
  state: {words: "state: US state | region: State or province"}
  country: {words: "country: The country | nation: Name of the country"}
  landmark: {words: "landmark: Park or other point of interest | poi: Named place"}
  artist: {words: "artist: Singer or band | performer: Who performs it"}
  track: {words: "song: Title of the song | track: Name of the track"}
  album: {words: "album: Title of the album | record: Album name"}
  playlist: {words: "playlist: Name of the playlist | list_name: Which playlist"}
  genre: {words: "genre: Kind of music | style: Musical genre"}
  player: {words: "service: Streaming service | platform: App to play it on"}
  title: {words: "title: Title of the work | name: What it is called"}
  rating: {kind: number, words: "rating: Score given | stars: Number of stars to give"}
  film: {words: "movie: Title of the film | film_name: Which movie"}
  cinema: {words: "cinema: Name of the cinema | theater: Movie theatre or chain"}

services:
  Rides:
    words: "Taxis: Cabs on demand | ride_hailing: Car rides around town | GoCar: Book and manage rides"
    intents:
      BookRide: {slots: [name, destination, pickup], words: "OrderCab: Order a cab | request_ride: Get a car to take you somewhere | NewTrip: Book a ride"}
      ChangeRide: {slots: [name, ride, change], words: "AmendRide: Alter a ride that was booked | modify_trip: Make a change to an existing ride | UpdateRide: Change a booked ride"}
      GetRideStatus: {reads: true, slots: [name, ride], words: "TrackRide: See where a booked ride is | ride_status: Get the status of a ride | CheckOnDriver: Find out when the car will come"}
  Bank:
    words: "Banking: Help with a bank account | accounts: Personal banking"
    intents:
      ReportFraud: {slots: [name, account, pin, fraud], words: "FileFraudReport: Report fraud on an account | flag_activity: Tell the bank about theft or unauthorised use"}
      CheckBalance: {reads: true, slots: [name, account, pin], words: "GetBalance: See how much is in an account | balance_enquiry: Look up the balance"}
  Flights:
    words: "Airline: Find and book flights | air_travel: Plane tickets"
    intents:
      BookFlight: {slots: [name, flight], words: "ReserveFlight: Reserve a seat on a flight | buy_ticket: Book a plane ticket"}
      SearchFlights: {reads: true, slots: [origin, arrival, date], words: "FindFlights: Look for flights on a route | flight_search: Search flights from one city to another"}
  Restaurants:
    words: "Dining: Restaurant tables | table_desk: Reservations for a meal | Brasserie: Take table bookings"
    intents:
      ReserveTable: {slots: [name, restaurant, date, time, people], words: "BookTable: Book a table | make_reservation: Reserve a table for a meal"}
  Bistro:
    words: "Bistro: Bookings at our restaurant | front_of_house: Table reservations"
    intents:
      ReserveTable: {slots: [first_name, last_name, date, time, people], words: "BookTable: Book a table | reserve: Make a reservation"}
  Weather:
    words: "Forecasts: The weather | meteo: Weather reports"
    intents:
      GetWeather: {reads: true, slots: [date, city], words: "Forecast: Tell the weather in a city | check_weather: Get a forecast"}
  airline:
    words: "AirlineDesk: Help for air passengers | flight_support: Airline customer service"
    intents:
      bookflight: {slots: [name, origin, arrival, email, phone], words: "BookFlight: Book a flight | new_booking: Buy a plane ticket"}
      getseatinfo: {reads: true, slots: [name, confirmation], words: "CheckSeat: See which seat is assigned | seat_info: Look up a passenger's seat"}
      changeseatassignment: {slots: [name, confirmation, seat], words: "ChangeSeat: Move to another seat | reassign_seat: Change a seat assignment"}
      getboardingpass: {slots: [name, confirmation, email, phone], words: "SendBoardingPass: Send a boarding pass | boarding_pass: Get a boarding pass"}
  fastfood:
    words: "Takeaway: Food delivered | delivery_desk: Home delivery of meals"
    intents:
      deliver: {slots: [name, phone, address], words: "ArrangeDelivery: Have an order delivered | deliver: Send food to an address"}
  finance:
    words: "CardServices: Bank and credit card support | bank_desk: Customer service of a bank"
    intents:
      transfermoney: {slots: [name, ssn, amount], words: "TransferMoney: Move money between accounts | make_transfer: Send funds"}
      checkbalance: {reads: true, slots: [name, ssn, account, card], words: "CheckBalance: See a balance | balance: How much is on an account or card"}
      reportlostcard: {slots: [name, ssn, card], words: "ReportLostCard: Report a card lost or stolen | missing_card: Block a card that has gone missing"}
      disputecharge: {slots: [name, ssn, card, date, amount], words: "DisputeCharge: Dispute a charge | billing_error: Challenge a wrong item on a bill"}
      updateaddress: {slots: [name, ssn, account, address], words: "UpdateAddress: Change the address on file | moved_house: Record a new address"}
      closeaccount: {slots: [name, ssn, account], words: "CloseAccount: Close an account | terminate: Shut a bank account for good"}
  insurance:
    words: "Insurer: Insurance customer service | cover_desk: Policies and claims"
    intents:
      reportbrokenphone: {slots: [name, policy, phone, email], words: "ClaimForPhone: Claim for a damaged phone | report_damage: Report a broken handset"}
      checkclaimstatus: {reads: true, slots: [name, policy, claim, ssn], words: "ClaimStatus: See how a claim is going | track_claim: Check the status of a claim"}
      getproofofinsurance: {slots: [name, policy, ssn, make, year, email], words: "SendProof: Get proof of insurance | certificate: Issue a document that shows a car is insured"}
  media:
    words: "CableCo: Internet and cable | broadband: Home internet and television"
    intents:
      startserviceintent: {slots: [name, city, zip, phone], words: "StartService: Sign up for a new connection | subscribe: Get internet or cable"}
      viewbillsintent: {reads: true, slots: [name, account], words: "ViewBills: See a bill | billing: Show current and past bills"}
  software:
    words: "StaffDesk: Help for employees | company_support: Software, orders and expenses"
    intents:
      startorder: {slots: [name, company, account, address], words: "StartOrder: Order equipment | purchase: Place a new order for goods"}
      expensereport: {slots: [name, amount], words: "ClaimExpenses: Get expenses paid back | expense_report: Submit travel costs for reimbursement"}
      reportbrokensoftware: {slots: [name, software], words: "OpenTicket: Report a fault with a program | report_issue: Tell IT that software is not working"}
      softwareupdate: {slots: [name, software], words: "UpdateSoftware: Install missing updates | patch: Bring an application up to date"}
  music:
    words: "Music: Songs and playlists | jukebox: Listen to music"
    intents:
      PlayMusic: {slots: [artist, track, album, playlist, genre, player], words: "Play: Play some music | listen: Start a song, album or playlist"}
      AddToPlaylist: {slots: [artist, track, playlist], words: "AddToPlaylist: Add music to a playlist | save_track: Put a song or artist on a list"}
  works:
    words: "Culture: Books, films and shows | catalogue: Find and rate creative works"
    intents:
      RateBook: {slots: [title, rating], words: "Rate: Give a book a rating | review: Score something that was read"}
      SearchCreativeWork: {reads: true, slots: [title], words: "FindWork: Find a book, show, game or song by title | search_catalogue: Look up a creative work"}
      SearchScreeningEvent: {reads: true, slots: [film, cinema, when], words: "Showtimes: See when films are showing | find_screening: Find cinema screenings"}
  outings:
    words: "Concierge: Meals out and the weather | travel_helper: Local help for travellers"
    intents:
      BookRestaurant: {slots: [restaurant, cuisine, dish, facility, people, city, state, country, when], words: "BookRestaurant: Reserve a place to eat | get_table: Book a restaurant"}
      GetWeather: {reads: true, slots: [city, state, country, landmark, when], words: "Weather: Get the forecast | conditions: Find out what the weather will be"}

# NLU++ marks an action and a thing. Each pair is an intent.
actions:
  cancel_close_leave_freeze: "Cancel{Thing}: Cancel or stop {a thing} | close_{thing}: Close, freeze or end {a thing}"
  change: "Change{Thing}: Change {a thing} | amend_{thing}: Modify {a thing} that exists"
  make_open_apply_setup_get_activate: "New{Thing}: Set up or get {a thing} | create_{thing}: Open, make or apply for {a thing}"
  wrong_notworking_notshowing: "Report{Thing}Problem: Report a problem with {a thing} | {thing}_issue: Get help when {a thing} fails or is wrong"
  lost_stolen: "ReportLost{Thing}: Report {a thing} as lost or stolen | missing_{thing}: Deal with {a thing} that was lost"
  fees_interests: "{Thing}Fees: See the fees and interest for {a thing} | {thing}_charges: What {a thing} costs"
  limits: "{Thing}Limit: See or set the limit on {a thing} | {thing}_limits: The maximum for {a thing}"
things:
  {account: an account, transfer_payment_deposit: a payment, appointment: an appointment, card: a card, cheque: a cheque,
   direct_debit: a direct debit, standing_order: a standing order, loan: a loan, mortgage: a mortgage,
   overdraft: an overdraft, withdrawal: a withdrawal, pin: a PIN, refund: a refund}
