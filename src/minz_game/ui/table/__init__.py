"""The table that a game or a lesson is played on: room, cards, dice and clicks."""
