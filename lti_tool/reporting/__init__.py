"""The outbox, and what goes through it: grades to an LMS, statements to an LRS."""
