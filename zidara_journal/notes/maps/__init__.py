"""The fences that hold a map: ours, and the Leaflet plugin's."""
