"""Time every feature beside its peers: `tox -e benchmark`."""
