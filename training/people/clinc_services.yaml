# Model-written services for CLINC150's classes, in the form of services.yaml.
services:
  cards:
    words: "CardDesk: Credit card support | cards: Manage a payment card"
    intents:
      apr: {reads: true, words: "CardRate: See a card's APR | annual_rate: The interest charged on a credit card"}
      card_declined: {reads: true, words: "WhyDeclined: Find out why a card was declined | refused_payment: Explain a card that was turned down"}
      credit_limit: {reads: true, words: "GetLimit: See the credit limit | spending_cap: How much can be put on a card"}
      credit_limit_change: {words: "ChangeLimit: Raise or lower the credit limit | set_cap: Ask for a different limit"}
      credit_score: {reads: true, words: "GetScore: See a credit score | credit_rating: Look up the user's credit rating"}
      improve_credit_score: {reads: true, words: "ImproveScore: Advice on raising a credit score | protect_rating: How to build or keep good credit"}
      damaged_card: {words: "ReportDamaged: Report a damaged card | broken_card: Replace a card that is worn or cracked"}
      report_lost_card: {words: "ReportLost: Report a lost or stolen card | card_missing: Tell us that a card is gone"}
      expiration_date: {reads: true, words: "CardExpiry: See when a card expires | valid_until: The expiry date of a card"}
      international_fees: {reads: true, words: "ForeignFees: See fees for use abroad | overseas_charges: What a card costs in another country"}
      new_card: {words: "ApplyForCard: Apply for a new credit card | open_card: Sign up for another card"}
      application_status: {reads: true, words: "ApplicationStatus: Check on a card application | track_application: See whether an application was approved"}
      redeem_rewards: {words: "RedeemPoints: Spend reward points | cash_in: Use the rewards earned"}
      rewards_balance: {reads: true, words: "PointsBalance: See how many points there are | rewards_total: Check the rewards earned"}
      replacement_card_duration: {reads: true, words: "ReplacementTime: How long a replacement card takes | card_eta: When a new card will arrive"}
  bank:
    words: "OnlineBank: Everyday banking | accounts: Bank accounts and bills"
    intents:
      account_blocked: {reads: true, words: "WhyBlocked: Find out why an account is blocked | locked_out: Get help with a hold on an account"}
      freeze_account: {words: "FreezeAccount: Freeze an account | lock: Put a stop on all use of an account"}
      balance: {reads: true, words: "GetBalance: See an account's balance | funds: How much money there is"}
      bill_balance: {reads: true, words: "BillAmount: See how much a bill is | amount_owed: What is owed on bills"}
      bill_due: {reads: true, words: "BillDueDate: See when a bill is due | deadline: The date by which to pay"}
      min_payment: {reads: true, words: "MinimumPayment: See the least that can be paid | minimum_due: The smallest payment on a bill"}
      pay_bill: {words: "PayBill: Pay a bill | settle: Make a payment on a bill"}
      interest_rate: {reads: true, words: "InterestRate: See an account's interest rate | yield: What an account earns"}
      order_checks: {words: "OrderChecks: Order checkbooks | new_cheques: Have more checks sent"}
      pin_change: {words: "ResetPin: Change or recover a PIN | new_pin: Set another PIN"}
      report_fraud: {words: "ReportFraud: Report a fraudulent transaction | suspicious: Flag activity that was not authorised"}
      routing: {reads: true, words: "RoutingNumber: Get the routing number | bank_code: Look up the bank's routing code"}
      spending_history: {reads: true, words: "SpendingTotal: See how much was spent on something | spend_summary: Add up spending by category"}
      transactions: {reads: true, words: "ListTransactions: List recent transactions | statement: Show the latest activity"}
      transfer: {words: "Transfer: Transfer money | move_funds: Send money to another account"}
  work:
    words: "StaffPortal: Pay, leave and benefits | hr_desk: Human resources"
    intents:
      direct_deposit: {words: "SetUpDeposit: Set up direct deposit | pay_to_bank: Have wages paid into an account"}
      income: {reads: true, words: "GetSalary: See what the user earns | earnings: Look up pay"}
      payday: {reads: true, words: "NextPayday: See when pay arrives | pay_date: The date of the next paycheck"}
      insurance: {reads: true, words: "ViewBenefits: See the health plan and its benefits | my_cover: What insurance the user has"}
      insurance_change: {words: "ChangeInsurance: Switch or update insurance | new_plan: Get a different policy"}
      pto_balance: {reads: true, words: "LeaveLeft: See how many days off remain | holiday_balance: Vacation still available"}
      pto_used: {reads: true, words: "LeaveTaken: See how many days off were used | days_taken: Vacation already spent"}
      pto_request: {words: "RequestLeave: Ask for time off | book_holiday: Put in a vacation request"}
      pto_request_status: {reads: true, words: "LeaveStatus: Check whether time off was approved | track_request: The status of a vacation request"}
      rollover_401k: {words: "Rollover: Roll over a 401k | move_pension: Transfer a retirement plan"}
      taxes: {reads: true, words: "TaxOwed: See how much tax is paid | tax_amount: Work out the user's taxes"}
      w2: {reads: true, words: "GetW2: Get a W-2 form | tax_form: Obtain the yearly wage statement"}
      meeting_schedule: {reads: true, words: "ListMeetings: See scheduled meetings | agenda: When existing meetings are"}
      schedule_meeting: {words: "BookMeeting: Schedule a meeting | reserve_room: Set up a meeting or get a room for it"}
  car:
    words: "Garage: Car care and driving | auto_helper: Help with a vehicle"
    intents:
      gas: {reads: true, words: "FuelLevel: See how much fuel is left | tank: Check the gas in the tank"}
      last_maintenance: {reads: true, words: "LastService: See when the car was last serviced | service_history: Past visits to the shop"}
      schedule_maintenance: {words: "BookService: Book the car in for maintenance | garage_appointment: Arrange a check or repair"}
      oil_change_how: {reads: true, words: "OilSteps: Instructions for changing oil | diy_oil: How to do an oil change"}
      oil_change_when: {reads: true, words: "OilDue: See when oil needs changing | oil_interval: How often to change the oil"}
      tire_change: {reads: true, words: "TiresDue: See when tires need replacing | new_tyres: Whether it is time to change tires"}
      directions: {reads: true, words: "Directions: Get directions to a place | route: How to get somewhere"}
      distance: {reads: true, words: "TravelTime: See how far or how long a trip is | eta: The time it takes to get there"}
      traffic: {reads: true, words: "Traffic: Check the traffic | congestion: See whether roads are busy"}
      uber: {words: "GetRide: Order a ride | call_cab: Book a car with a driver"}
      current_location: {reads: true, words: "WhereAmI: Tell the current location | gps: The user's position now"}
      share_location: {words: "ShareLocation: Send the location to someone | tell_where: Let a contact know where the user is"}
  travel:
    words: "TravelDesk: Trips abroad | journeys: Plan and manage travel"
    intents:
      book_flight: {words: "BookFlight: Book a flight | plane_tickets: Find and buy air travel"}
      book_hotel: {words: "BookHotel: Book a hotel | lodging: Get a place to stay"}
      car_rental: {words: "RentCar: Rent a car | hire_vehicle: Reserve a rental"}
      carry_on: {reads: true, words: "BaggageRules: See carry-on limits | cabin_bags: What may be taken on board"}
      lost_luggage: {words: "ReportLostBag: Report missing luggage | trace_bag: Find a suitcase that did not arrive"}
      flight_status: {reads: true, words: "FlightStatus: Check a flight's status | is_it_on_time: When a booked flight boards or lands"}
      exchange_rate: {reads: true, words: "ExchangeRate: Convert currencies | fx: What one currency is worth in another"}
      international_visa: {reads: true, words: "VisaRules: See whether a visa is needed | entry_papers: Visa requirements of a country"}
      travel_alert: {reads: true, words: "TravelAlerts: See safety warnings for a country | is_it_safe: Check travel advisories"}
      travel_notification: {words: "NotifyBank: Tell the bank about a trip | travel_notice: Put a travel note on an account"}
      travel_suggestion: {reads: true, words: "ThingsToDo: Suggest places and sights | ideas: Recommend what to see on a trip"}
      vaccines: {reads: true, words: "Vaccinations: See which shots a trip needs | jabs: Immunisations for a country"}
  dining:
    words: "EatOut: Restaurants | tables: Find and book places to eat"
    intents:
      accept_reservations: {reads: true, words: "TakesBookings: See whether a restaurant takes reservations | booking_policy: Whether a place accepts bookings"}
      restaurant_reservation: {words: "BookTable: Reserve a table | new_reservation: Make a restaurant booking"}
      cancel_reservation: {words: "CancelTable: Cancel a reservation | drop_booking: Call off a table that was booked"}
      confirm_reservation: {reads: true, words: "VerifyReservation: Check that a reservation stands | confirm_booking: Confirm an existing booking"}
      how_busy: {reads: true, words: "WaitTime: See how busy a restaurant is | queue: How long the wait for a table is"}
      restaurant_reviews: {reads: true, words: "Reviews: See a restaurant's reviews | ratings: Whether a place is any good"}
      restaurant_suggestion: {reads: true, words: "FindRestaurant: Suggest a restaurant | where_to_eat: Search for somewhere to eat"}
  home:
    words: "Organiser: Lists, reminders and orders | household: A personal assistant"
    intents:
      calendar: {reads: true, words: "ReadCalendar: See what is on the calendar | events: Look up planned events"}
      calendar_update: {words: "EditCalendar: Add or remove a calendar event | change_diary: Put something on the calendar or take it off"}
      reminder: {reads: true, words: "ListReminders: Hear the reminders | what_to_remember: Read out saved reminders"}
      reminder_update: {words: "SetReminder: Create a reminder | remind_me: Save something to be reminded of"}
      shopping_list: {reads: true, words: "ReadShoppingList: See the shopping list | groceries: What is on the list to buy"}
      shopping_list_update: {words: "EditShoppingList: Add to or remove from the shopping list | change_groceries: Update the list to buy"}
      todo_list: {reads: true, words: "ReadTodos: See the to-do list | tasks: What chores are listed"}
      todo_list_update: {words: "EditTodos: Add or cross off a task | change_tasks: Update the to-do list"}
      order: {words: "PlaceOrder: Buy something | purchase: Order goods online"}
      order_status: {reads: true, words: "TrackOrder: See where an order is | delivery_status: Check on a package"}
      alarm: {words: "SetAlarm: Set an alarm | wake_me: Ring at a time of day"}
      timer: {words: "StartTimer: Start a timer | countdown: Count down a length of time"}
      make_call: {words: "Call: Phone someone | dial: Place a call"}
      text: {words: "SendText: Send a text message | sms: Write to a contact"}
      smart_home: {words: "Appliances: Control or check devices at home | home_control: Lights, locks and the thermostat"}
  player:
    words: "Player: Music at home | speaker: Control what is playing"
    intents:
      play_music: {words: "Play: Play music | start_song: Put on a song or playlist"}
      next_song: {words: "NextTrack: Skip to the next song | forward: Move on a track"}
      what_song: {reads: true, words: "IdentifySong: Name the song that is playing | now_playing: What this music is"}
      update_playlist: {words: "EditPlaylist: Add a song to a playlist | save_song: Change what is on a playlist"}
      change_volume: {words: "SetVolume: Change the volume | loudness: Make it louder or quieter"}
