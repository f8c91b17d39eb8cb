"""What tests and benchmarks share: made-up monsters, and books to print them in."""
