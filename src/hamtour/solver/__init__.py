"""The methods that find a tour, or show that there is none."""
