"""Matches a booking to the rows, and to what is left of them."""
