"""The end of a game: the fish are counted, the winners crowned, and the presents handed out."""
