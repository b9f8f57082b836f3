"""`classic` and `avoid` for PettingZoo, Gymnasium and OpenSpiel, one module each, on one encoding."""
