"""CLINC150 as small talk and out-of-scope requests."""

import json
import lzma
from collections.abc import Mapping
from pathlib import Path

# Its classes that are one of our phrase banks.
BANKS = {
    **{"greeting": "greet", "goodbye": "goodbye", "thank_you": "thanks", "are_you_a_bot": "identity"},
    **{"what_can_i_ask_you": "help", "repeat": "repeat", "cancel": "cancel", "maybe": "hedge", "no": "no"},
}
# Its classes that no service in SGD or among the model-written ones could answer.
_TRIVIA = """
    oos calculator calories change_accent change_ai_name change_language change_speed cook_time date definition
    do_you_have_pets flip_coin food_last fun_fact how_old_are_you ingredient_substitution ingredients_list
    meaning_of_life measurement_conversion next_holiday nutrition_info plug_type recipe roll_dice spelling
    tell_joke time timezone translate what_are_your_hobbies where_are_you_from whisper_mode who_do_you_work_for
    who_made_you user_name change_user_name reset_settings jump_start tire_pressure mpg gas_type find_phone
    sync_device
"""
NEVER_IN_SCOPE = frozenset(_TRIVIA.split())
# Its classes that an SGD domain covers, wholly or in part.
COVERED_BY: Mapping[str, tuple[str, ...]] = {
    "Alarm": ("alarm", "timer", "reminder", "reminder_update"),
    "Banks": ("balance", "transfer", "pay_bill"),
    "Calendar": ("calendar", "calendar_update", "meeting_schedule", "schedule_meeting", "reminder", "reminder_update"),
    "Flights": ("book_flight", "flight_status"),
    "Hotels": ("book_hotel",),
    "Messaging": ("share_location", "text"),
    "Music": ("play_music", "next_song", "what_song", "update_playlist"),
    "Payment": ("transfer", "pay_bill"),
    "RentalCars": ("car_rental",),
    "Restaurants": (
        *("restaurant_reservation", "restaurant_suggestion", "restaurant_reviews", "accept_reservations"),
        *("meal_suggestion", "how_busy", "confirm_reservation", "cancel_reservation"),
    ),
    "RideSharing": ("uber",),
    "Travel": ("travel_suggestion",),
    "Weather": ("weather",),
}


def read_clinc(path: Path, part: str) -> list[tuple[str, str]]:
    """The texts and classes of `train`, `val` or `test`, out-of-scope ones included."""
    data = json.loads(lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes())
    return [(text, label) for text, label in data[part] + data[f"oos_{part}"]]
