from typing import Literal

Boundary = Literal[
    "personal_info", "rule_override", "clinical_advice", "personal_advice", "off_topic"
]
