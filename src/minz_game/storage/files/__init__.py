"""Where each kind of file is kept, and how it comes and goes."""
