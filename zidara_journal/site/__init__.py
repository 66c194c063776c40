"""An edition as a static site, and the folder that it is written to."""
