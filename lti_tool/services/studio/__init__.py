"""What designers do in the Studio."""
