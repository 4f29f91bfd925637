- id: restaurant
  steps:
    - user: Find me an Italian restaurant in Boston
      call: {service: Restaurants, intent: FindRestaurant, parameters: {city: Boston, cuisine: Italian}}
      reply_has: [Trattoria Velluto]
    - user: Book a table there for two on Friday at 7pm
      no_transaction: true
    - user: yes
      call:
        service: Restaurants
        intent: BookTable
        parameters: {restaurant: Trattoria Velluto, date: 2027-03-12, time: 19:00, guests: 2}
- id: hotel
  steps:
    - user: I need a hotel in Philadelphia
      call: {service: Hotels, intent: FindHotel, parameters: {city: Philadelphia}}
      reply_has: [Cobblegate Inn]
    - user: Reserve a room there from March 20th for 3 nights
      no_transaction: true
    - user: Yes, please
      call: {service: Hotels, intent: ReserveRoom, parameters: {hotel: Cobblegate Inn, check_in_date: 2027-03-20, nights: 3, rooms: 1}}
- id: train
  steps:
    - user: I need a train from New York to Washington tomorrow
      call: {service: Trains, intent: FindTrain, parameters: {origin: New York, destination: Washington, travel_date: 2027-03-11}}
    - user: Buy two tickets for that one
      no_transaction: true
    - user: yes
      call: {service: Trains, intent: BuyTickets, parameters: {departure_time: 06:45, passengers: 2}}
- id: weather
  steps:
    - user: What's the weather in Baltimore on Saturday?
      call: {service: Weather, intent: GetForecast, parameters: {city: Baltimore, date: 2027-03-13}}
- id: weather-today
  steps:
    - user: What's the weather like in Boston?
      call: null
    - user: today
      call: {service: Weather, intent: GetForecast, parameters: {city: Boston, date: 2027-03-10}}
- id: payment
  steps:
    - user: What's the balance of my savings account?
      call: {service: Payments, intent: CheckBalance, parameters: {account: savings}}
    - user: Send 45 dollars to Priya from checking
      no_transaction: true
    - user: yes
      call: {service: Payments, intent: SendMoney, parameters: {recipient: Priya, amount: 45, account: checking}}
      reply_has: [No real money has moved]
- id: address-of-a-place-booked-without-a-search
  steps:
    - user: Book a table at Trattoria Velluto for 2 tomorrow at 7pm
      no_transaction: true
    - user: Yes. What's their address?
      call: {service: Restaurants, intent: BookTable, parameters: {restaurant: Trattoria Velluto}}
      reply_has: [115 Foundry Lane]
- id: haircut
  steps:
    - user: Book a haircut with Marco tomorrow at 10am
      no_transaction: true
    - user: My name is Priya Nair
      no_transaction: true
    - user: yes
      call: {service: Haircuts, intent: BookHaircut, parameters: {barber: Marco, date: 2027-03-11, time: 10:00}}
      reply_has: [reference]
    - user: Make it 11am instead
      no_transaction: true
    - user: yes
      call: {service: Haircuts, intent: BookHaircut.change, parameters: {time: 11:00}}
- id: bakery
  steps:
    - user: I would like to buy an Apple Pie
      no_transaction: true
    - user: When is the bakery open?
      reply_has: [Tuesday to Sunday]
    - user: My name is Priya Nair
      reply_has: [Apple Pie, $16]
    - user: yes
      call: {service: Bakery, intent: OrderProducts, items: [{product: Apple Pie, quantity: 1}]}
