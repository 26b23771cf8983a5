"""The Flask application: the only package that knows HTTP serving and SQL."""
