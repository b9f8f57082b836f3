"""The lab: simulations and tournaments. Importing it loads neither NumPy nor Numba."""
