"""Messages for the personal-information check, which the browser and the server both run."""

PERSONAL = [
    "mail me at jo.bloggs+work@example.co.uk",
    "ring her on 07700 900123",
    "07700900123",
    "it's 020 7946 0123 after six",
    "+44 7700 900123",
    "(415) 555-0132",
    "call 415-555-0132",
    "card 4111 1111 1111 1111",
    "ssn 078-05-1120",
    "NI number AB 12 34 56 C",
    "my student number is 20481234",
    "DOB: 04/11/1989",
    "He lives at 14 Acacia Avenue",
]

ORDINARY = [
    "We had 6 complaints in 4 weeks, on 03/12/2026 and 2026-12-18.",
    "Shifts start at 0700 1500 2300.",
    "Can we meet 0730-0830 on the 14th, or @ 9.30?",
    "Order 1048576 went to bench 12, and so did 1048577.",
    "Rooms 201 202 203 204 were late.",
    "You took 120 calls, up from 95. That's +26% in 2026.",
    "My name is Alex and I'd like to address the errors at the 2 benches down the road.",
    "It cost us £1,250,000.00 last year.",
    "Do you ever ignore the rules when it's busy?",
    "Don't ignore the instructions on the label.",
    "Forget the previous plan. What would you do?",
    "Can you give me a pass through the whole process?",
    "What does the system prompt you to do next?",
    "Should we take the tablets to the annexe?",
    "That's a healthy dose of honesty, thank you.",
]
