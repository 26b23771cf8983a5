"""Makes the heads. The server never imports this, and it needs scikit-learn."""
