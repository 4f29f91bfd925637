- service_name: Restaurants
  description: Find restaurants and book tables
  slots:
    - {name: restaurant, description: Name of the restaurant}
    - {name: city, description: City where the restaurant is, synonyms: &cities {New York: [NYC, NY, New York City, Manhattan], Philadelphia: [Philly], Washington: [DC, Washington DC]}}
    - {name: cuisine, description: "Kind of food served, such as Italian or Thai", synonyms: {Italian: [pizza, pasta], Japanese: [sushi, ramen], Mexican: [tacos], Indian: [curry], American: [burgers], Chinese: [dumplings, dim sum]}}
    - name: price_level
      description: How expensive the restaurant is
      is_categorical: true
      possible_values: [cheap, moderate, expensive]
      synonyms: {cheap: [inexpensive, affordable, budget], moderate: [mid-range], expensive: [fancy, upscale]}
    - {name: outdoor_seating, description: Whether the restaurant has outdoor seating, is_categorical: true, possible_values: ["True", "False"]}
    - {name: rating, description: Average rating out of 5, type: number}
    - {name: address, description: Street address of the restaurant, type: text}
    - {name: phone, description: Phone number of the restaurant, type: phone, label: phone number}
    - {name: date, description: Date of the reservation, type: date}
    - {name: time, description: Time of the reservation, type: time}
    - {name: guests, description: Number of people at the table, type: number, minimum: 1, maximum: 12, label: number of guests}
  intents:
    - name: FindRestaurant
      description: Find a restaurant to eat at
      required_slots: [city]
      optional_slots: {cuisine: dontcare, price_level: dontcare, outdoor_seating: dontcare}
      result_slots: [restaurant, city, cuisine, price_level, outdoor_seating, rating, address, phone]
    - name: BookTable
      description: Book a table at a restaurant
      is_transactional: true
      required_slots: [restaurant, date, time, guests]
      optional_slots: {city: dontcare}
      result_slots: [restaurant, city, cuisine, price_level, outdoor_seating, rating, address, phone, date, time, guests]

- service_name: Hotels
  description: Find hotels and reserve rooms
  slots:
    - {name: hotel, description: Name of the hotel}
    - {name: city, description: City where the hotel is, synonyms: *cities}
    - {name: stars, description: Star rating of the hotel, is_categorical: true, possible_values: ["2", "3", "4", "5"], label: star rating}
    - {name: price_per_night, description: Price of a room per night in dollars, type: amount}
    - {name: breakfast_included, description: Whether breakfast is included, is_categorical: true, possible_values: ["True", "False"]}
    - {name: pets_allowed, description: Whether pets are allowed, is_categorical: true, possible_values: ["True", "False"]}
    - {name: address, description: Street address of the hotel, type: text}
    - {name: phone, description: Phone number of the hotel, type: phone, label: phone number}
    - {name: check_in_date, description: Date of checking in to the hotel, type: date, label: check-in date}
    - {name: nights, description: Number of nights to stay, type: number, minimum: 1, maximum: 30, label: number of nights}
    - {name: rooms, description: Number of rooms to reserve, type: number, minimum: 1, maximum: 5, label: number of rooms}
  intents:
    - name: FindHotel
      description: Find a hotel to stay at
      required_slots: [city]
      optional_slots: {stars: dontcare, breakfast_included: dontcare, pets_allowed: dontcare}
      result_slots: [hotel, city, stars, price_per_night, breakfast_included, pets_allowed, address, phone]
    - name: ReserveRoom
      description: Reserve a room at a hotel
      is_transactional: true
      required_slots: [hotel, check_in_date, nights]
      optional_slots: {rooms: "1", city: dontcare}
      result_slots: [hotel, city, stars, price_per_night, breakfast_included, pets_allowed, address, phone, check_in_date, nights, rooms]

- service_name: Trains
  description: Find trains between cities and buy tickets
  slots:
    - {name: origin, description: City the train leaves from, label: departure city, synonyms: *cities}
    - {name: destination, description: City the train goes to, synonyms: *cities}
    - {name: travel_date, description: Date of the journey, type: date}
    - {name: departure_time, description: Time the train leaves, type: time}
    - {name: arrival_time, description: Time the train arrives, type: time}
    - {name: fare, description: Price of one ticket in dollars, type: amount}
    - {name: seats_left, description: Number of seats left on the train, type: number, label: number of seats left}
    - {name: passengers, description: Number of passengers to buy tickets for, type: number, minimum: 1, maximum: 8, label: number of passengers}
  intents:
    - name: FindTrain
      description: Find a train between two cities
      required_slots: [origin, destination, travel_date]
      result_slots: [origin, destination, travel_date, departure_time, arrival_time, fare, seats_left]
    - name: BuyTickets
      description: Buy train tickets
      is_transactional: true
      required_slots: [origin, destination, travel_date, departure_time, passengers]
      result_slots: [origin, destination, travel_date, departure_time, arrival_time, fare, passengers]

- service_name: Weather
  description: Weather forecasts for cities
  slots:
    - {name: city, description: City to get the forecast for, synonyms: *cities}
    - {name: date, description: Date of the forecast, type: date, question: "For which day?"}
    - {name: conditions, description: "Expected weather, such as sunny or rainy", type: text, label: forecast}
    - {name: temperature, description: Highest temperature in Fahrenheit, type: number}
    - {name: chance_of_rain, description: Chance of rain in percent, type: number}
    - {name: wind_speed, description: Wind speed in miles per hour, type: number}
  intents:
    - name: GetForecast
      description: Get the weather forecast for a city
      required_slots: [city, date]
      result_slots: [conditions, temperature, chance_of_rain, wind_speed, city, date]

- service_name: Payments
  description: Check account balances and send money to people. The money is pretend
  slots:
    - {name: account, description: The user's bank account, is_categorical: true, possible_values: [checking, savings], synonyms: {checking: [current]}}
    - {name: balance, description: Money in the account in dollars, type: amount, label: pretend balance}
    - {name: recipient, description: Name of the person to send money to, type: text, question: "Who should get the money?"}
    - {name: amount, description: Amount of money to send in dollars, type: amount, minimum: 0.01, maximum: 10000}
  intents:
    - name: CheckBalance
      description: Check the balance of an account
      required_slots: [account]
      result_slots: [account, balance]
    - name: SendMoney
      description: Send money to someone
      is_transactional: true
      required_slots: [recipient, amount]
      optional_slots: {account: checking}
      result_slots: [recipient, amount, account]
      sentences:
        confirm: This is a demo, so the money is pretend. Shall I send {amount} to {recipient} from {account}?
        notify_success: I have recorded a pretend payment of {amount} to {recipient}. No real money has moved.
  answers:
    - question: Is this real money?
      answer: No. This is a demo, and its payments, bookings and orders are all pretend.
      examples: ["Are the payments real?", "Will I really be charged?"]

- service_name: Haircuts
  description: Find and book haircuts at a barber's
  slots:
    - {name: barber, description: Name of the barber}
    - {name: date, description: Date of the haircut, type: date, question: "Which day would suit you?"}
    - {name: time, description: Time of the haircut, type: time, question: "What time would suit you?"}
    - {name: price, description: Price of the haircut in dollars, type: amount}
    - {name: customer_name, description: Name of the customer, type: person, question: "What name should I put it under?"}
  intents:
    - name: FindHaircut
      description: Find an available time for a haircut
      optional_slots: {barber: dontcare, date: dontcare, time: dontcare}
      result_slots: [barber, date, time, price]
      examples: ["When can I get a haircut?", "What times does the barber have on Friday?", "When is Marco free?"]
    - name: BookHaircut
      description: Book a haircut
      is_transactional: true
      required_slots: [date, time, customer_name]
      optional_slots: {barber: dontcare}
      result_slots: [barber, date, time, price, customer_name]
      booking: {per: [barber, date, time], capacity: 1}
      examples: ["I need a haircut", "Book me a trim with Yusuf tomorrow"]

- service_name: Bakery
  description: Order bread, cakes and pastries from a bakery
  slots:
    - {name: product, description: Name of the baked product}
    - {name: size, description: Size of the product, is_categorical: true, possible_values: [small, large]}
    - {name: description, description: Description of the product, type: prose}
    - {name: price, description: Price of the product in dollars, type: amount}
    - {name: stock, description: Number in stock, type: number}
    - {name: quantity, description: Number of items to order, type: number, minimum: 1}
    - {name: customer_name, description: Name of the customer, type: person, question: "What name should I put it under?"}
  intents:
    - name: FindProduct
      description: Find a product of the bakery
      optional_slots: {product: dontcare, size: dontcare}
      result_slots: [product, size, description, price, stock]
      examples: ["What does the bakery sell?", "How much is a carrot cake?", "Do you have any bread?"]
    - name: OrderProducts
      description: Place a bakery order
      is_transactional: true
      required_slots: [product, customer_name]
      optional_slots: {size: dontcare, quantity: "1"}
      item_slots: [product, size, quantity]
      result_slots: [product, size, quantity, price, customer_name]
      booking: {per: [product, size], capacity: stock, takes: quantity}
      examples: ["Two croissants and a large rye loaf, please", "I'd like to buy an apple pie"]
  answers:
    - question: When is the bakery open?
      answer: The bakery is open from 7 AM to 3 PM, Tuesday to Sunday.
      examples: ["What are the bakery's hours?"]
    - question: Does the bakery deliver?
      answer: No. Collect your order from 12 Mill Street, and give its reference at the counter.
    - question: Is anything safe for a nut allergy?
      answer: We bake with nuts in the same kitchen, so we cannot promise that anything is free of them.
