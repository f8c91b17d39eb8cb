"""Card designs, and the web page's templates."""
