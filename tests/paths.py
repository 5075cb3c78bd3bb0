"""Where the checkout and the fixtures are."""

from pathlib import Path

CHECKOUT = Path(__file__).parents[1]
CASES = CHECKOUT / "tests" / "cases"
