"""The grown-ups' page of who plays which cat."""
