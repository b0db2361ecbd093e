"""Moments as the family's clock shows them."""

from datetime import datetime


def local_time(moment: datetime) -> datetime:
    """Returns the moment in the local time zone, of which Windows knows none before 1970."""
    return moment.astimezone() if moment.year > 1970 else moment
