"""Evidence in, morale with its reasons out."""
