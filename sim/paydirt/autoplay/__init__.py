"""Computer players playing many games, for `paydirt autoplay`."""
