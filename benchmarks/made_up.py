"""Services and rows in any number."""

from collections.abc import Iterator
from itertools import count, cycle, product
from random import Random

from benchmarks.load import Conversation
from benchmarks.plan import SEED
from cache_store.schema import DONTCARE, Intent, Service, Slot
from training.synthetic.service import build_schema
from training.synthetic.specs import load_services

_SYLLABLES = [start + end for start in "bdfghklmnprstvw" for end in ("a", "el", "in", "or", "us")]
_WORDS = ["".join(parts).title() for parts in product(_SYLLABLES, repeat=2)]
_TRADES = ("Bakery", "Florist", "Pharmacy", "Butcher", "Tailor", "Grocer")
_SHOPS_PER_TOWN = 200

SHOPS = Service(
    service_name="Shops",
    description="A directory of shops",
    slots=(
        Slot(name="shop_name", description="Name of the shop"),
        Slot(name="city", description="City where the shop is"),
        Slot(name="trade", description="Kind of shop", is_categorical=True, possible_values=_TRADES),
        Slot(name="phone_number", description="Phone number of the shop"),
    ),
    intents=(
        Intent(
            name="FindShops",
            description="Find shops in a city",
            required_slots=("city",),
            optional_slots={"trade": DONTCARE},
            result_slots=("shop_name", "city", "trade", "phone_number"),
        ),
        Intent(
            name="LookUpShop",
            description="Look up a shop by its name",
            required_slots=("shop_name",),
            result_slots=("shop_name", "city", "trade", "phone_number"),
        ),
    ),
)


def services() -> Iterator[Service]:
    """The model-written training services over and over, each under a brand that makes its entries its own."""
    rng = Random(SEED)
    for number, spec, brand in zip(count(), cycle(load_services("train")), cycle(rng.sample(_WORDS, len(_WORDS)))):
        yield build_schema(spec, rng).model_copy(update={"service_name": f"{brand}{spec.name}_{number}"})


def shops(size: int) -> list[dict[str, str]]:
    """Every shop has a name of its own."""
    rng = Random(SEED)
    towns = [f"{word}ton" for word in rng.sample(_WORDS, max(size // _SHOPS_PER_TOWN, 1))]
    names = (divmod(pair, len(_WORDS)) for pair in rng.sample(range(len(_WORDS) ** 2), size))
    return [
        {
            "shop_name": f"{_WORDS[first]} {_WORDS[second]}",
            "city": rng.choice(towns),
            "trade": rng.choice(_TRADES),
            "phone_number": f"202-555-{number % 10_000:04}",
        }
        for number, (first, second) in enumerate(names)
    ]


def searches(rows: list[dict[str, str]], size: int) -> list[Conversation]:
    """In turn: a town in lower case, a shop in lower case, and a shop with a letter doubled."""
    found = []
    for kind, row in zip(cycle(range(3)), Random(SEED).choices(rows, k=size)):
        town, name = row["city"], row["shop_name"]
        text = (
            f"Find me a {row['trade'].lower()} in {town.lower()}",
            f"Look up the shop called {name.lower()}",
            f"Look up the shop called {name[:3]}{name[2:]}",
        )[kind]
        found.append(Conversation((text,), name if kind else town))
    return found
