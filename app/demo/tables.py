"""The demo's rows. The cities are real; the venues, people, timetables, forecasts and balances are invented."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import cycle, permutations
from random import Random

from app.dialog.calls import Row

DAYS_AHEAD = 60


@dataclass(frozen=True, slots=True)
class City:
    name: str
    area_code: int
    minutes_down_the_line: int
    mean_high_f: int
    restaurants: str
    """Two for each of `CUISINES`, in that order."""
    hotels: str


CUISINES = ("Italian", "Japanese", "Mexican", "Indian", "Thai", "Chinese", "American")
CITIES = (
    City(
        "Boston", 617, 0, 59,
        "Trattoria Velluto, Nonna Ottavia, Kumo Lantern, Hoshizora, Casa Colibri, Tres Nopales, Tamarind Porch, "
        "Neel Kamal, Lemongrass Wharf, Baan Dao, Jade Heron, Lucky Persimmon, Gull and Anchor, Bramble Diner",
        "Harborwick Inn, Larkspur House, Quillon Hotel, Tidewell Suites, Ashgrove Grand",
    ),
    City(
        "New York", 212, 230, 63,
        "Osteria Lucciola, Forno Stellato, Tsuki Alley, Momiji Counter, El Farolero, Maiz Dorado, Monsoon Tiffin, "
        "Gulmohar, Galangal Room, Soi Orchid, Paper Crane Kitchen, Plum Pavilion, Juniper Grill, Foxglove Tavern",
        "Wrenfield Lodge, Marlowe Court, Hotel Vesperine, Skylark Tower, Belcastle Palace",
    ),
    City(
        "Philadelphia", 215, 320, 65,
        "Piccola Rondine, Cantina Fiorella, Kitsune Table, Yuzu Garden, La Chispa, Agave Moon, Cardamom Court, "
        "Peacock Verandah, Mango Canoe, Nam Khing, Bamboo Drum, Ginger Magpie, Hearth and Thistle, Maple Anvil",
        "Cobblegate Inn, Pennywhistle House, Hotel Alderney, Inkwell Suites, Thornbury Grand",
    ),
    City(
        "Baltimore", 410, 395, 66,
        "Vicolo Verde, Zia Marcella, Umi Sparrow, Kaede House, Sol y Cenote, Dona Pilar, Chutney Harbor, "
        "Rani Mahal, Basil Sampan, Krua Malee, Silk Carp, Peony Gate, Oyster Bell, Driftwood Skillet",
        "Sailmaker Inn, Heronsgate Lodge, Hotel Calloway, Lanternlight Suites, Wexcombe Manor",
    ),
    City(
        "Washington", 202, 440, 67,
        "Tavola Gialla, Il Melograno, Sakura Ferry, Tanuki Corner, Flor de Canela, Rio Tecolote, Masala Atlas, "
        "Amber Howdah, Lotus Tuk Tuk, Chaba Terrace, Golden Osprey, Teahouse Willow, Acorn and Rye, Bluestem Chophouse",
        "Elmshade Inn, Dunmore Row, Hotel Corvina, Magnolia Crest, Fairhollow Grand",
    ),
)  # fmt: skip
STREETS = ("Alder Street", "Foundry Lane", "Orchard Avenue", "Canal Street", "Linden Road", "Mill Street")
SEATS = {time(6, 45): 40, time(9, 15): 24, time(12, 30): 40, time(16, 10): 3}
BARBERS = {"Marco": ("09:00", "10:00", "11:00", "14:00"), "Yusuf": ("10:00", "14:00", "15:00", "16:00")}
BAKES = (
    ("Croissant", "All-butter flaky pastry", {"": ("3.25", 400)}),
    ("Cinnamon Bun", "Soft spiced bun with icing", {"": ("3.75", 300)}),
    ("Rye Loaf", "Dark vegan bread with caraway", {"small": ("4.50", 120), "large": ("7", 80)}),
    ("Sourdough", "Crusty vegan bread, proved overnight", {"small": ("5", 150), "large": ("8", 100)}),
    ("Carrot Cake", "Cake with walnuts and cream cheese", {"small": ("14", 30), "large": ("26", 0)}),
    ("Apple Pie", "Shortcrust pie with tart apples", {"": ("16", 2)}),
)


def _contact(city: City, line: int, random: Random) -> Row:
    # 555-0100 to 555-0199 are set aside for fiction.
    return {
        "address": f"{random.randint(10, 480)} {random.choice(STREETS)}",
        "phone": f"{city.area_code}-555-{100 + line:04}",
    }


def restaurants() -> Iterator[Row]:
    price_levels = cycle(("moderate", "cheap", "expensive"))
    for city in CITIES:
        for index, name in enumerate(city.restaurants.split(", ")):
            random = Random(name)
            yield {
                "restaurant": name,
                "city": city.name,
                "cuisine": CUISINES[index // 2],
                "price_level": next(price_levels),
                "outdoor_seating": str(index % 2 == 1),
                "rating": f"{random.uniform(3.8, 4.9):.1f}",
                **_contact(city, index, random),
            }


def hotels() -> Iterator[Row]:
    for city in CITIES:
        for index, (name, stars) in enumerate(zip(city.hotels.split(", "), (3, 2, 4, 4, 5), strict=True)):
            random = Random(name)
            yield {
                "hotel": name,
                "city": city.name,
                "stars": str(stars),
                "price_per_night": str(40 + 12 * stars**2 + random.randint(0, 40)),
                "breakfast_included": str(index % 2 == 0),
                "pets_allowed": str(index in (1, 2)),
                **_contact(city, 50 + index, random),
            }


def trains(today: date) -> Iterator[Row]:
    for day in _days(today):
        for origin, destination in permutations(CITIES, 2):
            minutes = abs(origin.minutes_down_the_line - destination.minutes_down_the_line)
            # Seeded by the day, so that tomorrow's refresh quotes the same fare for the same train.
            random = Random(f"{day} {origin.name} {destination.name}")
            for departure in SEATS:
                yield {
                    "origin": origin.name,
                    "destination": destination.name,
                    "travel_date": day.isoformat(),
                    "departure_time": f"{departure:%H:%M}",
                    "arrival_time": f"{datetime.combine(day, departure) + timedelta(minutes=minutes):%H:%M}",
                    "fare": str(round(12 + minutes * random.uniform(0.2, 0.4))),
                    "seats_left": str(SEATS[departure]),
                }


def forecasts(today: date) -> Iterator[Row]:
    for day in _days(today):
        season_f = -22 * math.cos(2 * math.pi * (day.timetuple().tm_yday - 20) / 365)
        for city in CITIES:
            random = Random(f"{day} {city.name}")
            conditions, rain = random.choice((("sunny", 0), ("partly cloudy", 10), ("overcast", 30), ("rainy", 80)))
            yield {
                "city": city.name,
                "date": day.isoformat(),
                "conditions": conditions,
                "temperature": str(round(city.mean_high_f + season_f + random.uniform(-4, 7))),
                "chance_of_rain": str(rain + random.choice((0, 5, 10))),
                "wind_speed": str(random.randint(3, 18)),
            }


def haircuts(today: date) -> Iterator[Row]:
    times = sorted((start, barber) for barber, starts in BARBERS.items() for start in starts)
    for day in _days(today):
        for start, barber in times:
            yield {"barber": barber, "date": day.isoformat(), "time": start, "price": "28"}


def bakes() -> Iterator[Row]:
    for product, description, sizes in BAKES:
        for size, (price, stock) in sizes.items():
            yield {"product": product, "size": size, "description": description, "price": price, "stock": str(stock)}


def _days(today: date) -> list[date]:
    return [today + timedelta(days=ahead) for ahead in range(DAYS_AHEAD + 1)]


def fixed_tables() -> dict[str, list[Row]]:
    balances = [{"account": "checking", "balance": "2480.15"}, {"account": "savings", "balance": "11250"}]
    return {"Restaurants": list(restaurants()), "Hotels": list(hotels()), "Payments": balances, "Bakery": list(bakes())}


DATED_TABLES = {"Trains": trains, "Weather": forecasts, "Haircuts": haircuts}
