"""LTI 1.3: PyLTI1p3, wrapped so that it is safe to rely on."""
