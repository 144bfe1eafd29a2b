"""Compiled kernels that keep sixteen samples side by side in a vector register. No algorithm imports them."""
