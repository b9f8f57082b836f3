"""Every mode but `race` for PettingZoo, Gymnasium and OpenSpiel, one module each, on one encoding."""
