import json

from barnful.rules import STANDARD_DECK


def deck() -> None:
    """Print the standard deck, to edit and pass to --deck."""
    print(json.dumps(STANDARD_DECK.counts(), indent=2))
