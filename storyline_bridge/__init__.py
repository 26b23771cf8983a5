"""The script that joins a Storyline course to Greenroom, and a small course to try it in."""

from pathlib import Path

FOLDER = Path(__file__).parent
