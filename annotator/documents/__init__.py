"""YAML that people write, turned into typed values with every mistake located."""
