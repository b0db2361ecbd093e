"""The friend level: it plays about as well as whoever is opposite, and a little kinder."""
