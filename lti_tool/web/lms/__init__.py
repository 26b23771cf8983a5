"""Where an LMS comes in: installing, picking activities and launching."""
