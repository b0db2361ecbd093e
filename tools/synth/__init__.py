"""The synthesiser behind `tools/make_sounds.py`. Nothing in it is recorded or sampled."""
