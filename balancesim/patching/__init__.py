"""Finding small changes that bring a general, or a whole roster, into line. Internal."""
