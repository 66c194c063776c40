"""An edition turned into a site and handouts."""
