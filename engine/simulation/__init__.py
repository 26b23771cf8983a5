"""Staged simulations: several improvising characters, actions and a judged rubric."""
