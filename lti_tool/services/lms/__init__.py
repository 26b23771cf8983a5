"""An LMS's registration, launches, links and courses."""
