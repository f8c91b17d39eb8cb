"""What a book says between its stat blocks: encounters, tactics, the party."""
