"""How long everything takes. Run it with: python -m benchmarks"""
