"""Currencies and units of measure, and exact conversion between them."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

MAX_PLACES = 6


@dataclass(frozen=True, slots=True)
class Unit:
    name: str
    scales: frozenset[str]
    """What it measures. "Dollars" may be any of several currencies."""
    size: Fraction = Fraction(1)
    sign: str = ""
    """Written before an amount."""


def _table(*rows: tuple[str, str, str, str, str]) -> dict[str, Unit]:
    """Each row has a unit's name, scales, size, sign and other spellings. The result goes by lower-case spelling."""
    return {
        spelling: Unit(name, frozenset(scales.split()), Fraction(size), sign)
        for name, scales, size, sign, spellings in rows
        for spelling in (name.lower(), *filter(None, spellings.split(",")))
    }


def _currency(code: str, spellings: str = "", sign: str = "") -> tuple[str, str, str, str, str]:
    return code, code, "1", sign, spellings


def _measure(name: str, scale: str, size: str, spellings: str = "") -> tuple[str, str, str, str, str]:
    return name, scale, size, "", f"{name.removesuffix('s')},{spellings}"


_DOLLARS = "USD CAD AUD NZD SGD HKD"
CURRENCIES = _table(
    ("dollars", _DOLLARS, "1", "$", "$,dollar,buck,bucks"),
    ("cents", f"{_DOLLARS} EUR ZAR", "1/100", "", "cent,¢,euro cent,euro cents"),
    ("pence", "GBP", "1/100", "", "p,penny,pennies"),
    ("paise", "INR", "1/100", "", "paisa"),
    ("pesos", "MXN ARS CLP COP PHP", "1", "", "peso"),
    ("kroner", "SEK NOK DKK", "1", "", "kr,krona,krone,kronor"),
    _currency("USD", "us$,us dollar,us dollars,american dollars", "US$"),
    _currency("CAD", "c$,ca$,canadian dollar,canadian dollars", "CA$"),
    _currency("AUD", "a$,au$,australian dollar,australian dollars,aussie dollars", "AU$"),
    _currency("NZD", "nz$,new zealand dollars", "NZ$"),
    _currency("SGD", "s$,singapore dollars", "S$"),
    _currency("HKD", "hk$,hong kong dollars", "HK$"),
    _currency("GBP", "£,pound,pounds,quid,sterling,pounds sterling,british pounds", "£"),
    _currency("EUR", "€,euro,euros", "€"),
    _currency("JPY", "¥,yen,japanese yen", "¥"),
    _currency("INR", "₹,rs,rs.,rupee,rupees,indian rupees", "₹"),
    _currency("CNY", "yuan,rmb,renminbi,chinese yuan"),
    _currency("KRW", "₩,won,korean won"),
    _currency("CHF", "franc,francs,swiss francs"),
    _currency("MXN", "mexican pesos"),
    _currency("PHP", "₱,philippine pesos"),
    _currency("BRL", "r$,reais"),
    _currency("ZAR", "rand"),
    _currency("PLN", "zł,zloty,zlotys"),
    _currency("RUB", "₽,ruble,rubles,rouble,roubles"),
    _currency("AED", "dirham,dirhams"),
    _currency("SAR", "riyal,riyals"),
    _currency("THB", "฿,baht"),
    _currency("NGN", "₦,naira"),
    _currency("ILS", "₪,shekel,shekels"),
    _currency("MYR", "ringgit"),
    _currency("IDR", "rupiah"),
    _currency("VND", "₫,dong"),
    _currency("HUF", "forint,forints"),
    _currency("CZK", "koruna"),
    _currency("BTC", "₿,bitcoin,bitcoins"),
    ("lira", "TRY", "1", "", "₺,liras,turkish lira"),
    ("shillings", "KES TZS UGX", "1", "", "shilling"),
    ("dinars", "KWD JOD BHD", "1", "", "dinar"),
    *map(_currency, ("SEK", "NOK", "DKK", "ARS", "CLP", "KES")),
)
MEASURES = _table(
    _measure("seconds", "time", "1", "sec,secs"),
    _measure("minutes", "time", "60", "min,mins"),
    _measure("hours", "time", "3600", "h,hr,hrs"),
    _measure("days", "time stay", "86400"),
    _measure("nights", "stay", "86400"),
    _measure("weeks", "time stay", "604800", "wk,wks"),
    _measure("fortnights", "time stay", "1209600"),
    _measure("months", "calendar", "1"),
    _measure("years", "calendar", "12", "yr,yrs"),
    _measure("mm", "length", "0.001", "millimeter,millimeters,millimetre,millimetres"),
    _measure("cm", "length", "0.01", "centimeter,centimeters,centimetre,centimetres"),
    _measure("meters", "length", "1", "m,metre,metres"),
    _measure("km", "length", "1000", "kms,kilometer,kilometers,kilometre,kilometres"),
    ("inches", "length", "0.0254", "", "inch"),
    _measure("feet", "length", "0.3048", "foot,ft"),
    _measure("yards", "length", "0.9144", "yd,yds"),
    _measure("miles", "length", "1609.344", "mi"),
    _measure("mg", "mass", "0.001", "milligram,milligrams"),
    _measure("grams", "mass", "1", "g"),
    _measure("kg", "mass", "1000", "kgs,kilo,kilos,kilogram,kilograms"),
    _measure("tonnes", "mass", "1000000"),
    _measure("ounces", "mass", "28.349523125", "oz"),
    _measure("lb", "mass", "453.59237", "lbs,pound,pounds"),
    _measure("ml", "volume", "1", "milliliter,milliliters,millilitre,millilitres"),
    _measure("liters", "volume", "1000", "l,litre,litres"),
    # British and American pints differ, so these convert only to each other.
    _measure("pints", "pint", "1"),
    _measure("gallons", "pint", "8", "gal"),
    # A gigabyte is 1,000 megabytes or 1,024.
    _measure("MB", "MB", "1", "megabyte,megabytes"),
    _measure("GB", "GB", "1", "gigabyte,gigabytes,gigs"),
    _measure("TB", "TB", "1", "terabyte,terabytes"),
    ("Celsius", "Celsius", "1", "", "°c,centigrade,degrees celsius,degrees c"),
    ("Fahrenheit", "Fahrenheit", "1", "", "°f,degrees fahrenheit,degrees f"),
    _measure("percent", "percent", "1", "%,per cent,pct"),
)


def unit_named(name: str, *, is_money: bool) -> Unit:
    """`is_money` settles "pounds". A unit that the tables lack converts only to itself."""
    key = " ".join(name.lower().split())
    first, second = (CURRENCIES, MEASURES) if is_money else (MEASURES, CURRENCIES)
    return first.get(key) or second.get(key) or Unit(name, frozenset({name}))


def main_unit(currency: Unit) -> Unit:
    """Pounds for pence."""
    return CURRENCIES[{"pence": "gbp", "cents": "dollars", "paise": "inr"}.get(currency.name, currency.name.lower())]


def converted(number: Decimal | Fraction, unit: Unit, wanted: Unit) -> Decimal | None:
    """None unless the two units measure the same thing and the result is an exact decimal."""
    if unit.scales.isdisjoint(wanted.scales):
        return None
    scaled = Fraction(number) * unit.size / wanted.size * 10**MAX_PLACES
    return Decimal(scaled.numerator).scaleb(-MAX_PLACES) if scaled.denominator == 1 else None
