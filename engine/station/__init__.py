"""The `station` format: a patient who tells what is asked for, and an examiner with a script."""
