"""The practice LMS: a small LTI 1.3 platform that behaves as Moodle or as Canvas.

Its Moodle rules were observed on a running Moodle; its Canvas rules were read in Canvas's source.
It shares no code with the tool and reaches it only over HTTP, so a launch or a grade that works
here has travelled the way it would from a real LMS. Anyone may sign in as anyone: serve it on
loopback only.
"""

from lti_tool.demo.lms.app import create_lms
from lti_tool.demo.lms.course import Column, Link
from lti_tool.demo.lms.handle import Control, control
from lti_tool.demo.lms.registration import Tool, registration
from lti_tool.demo.lms.roster import PEOPLE, Person

__all__ = [
    "PEOPLE",
    "Column",
    "Control",
    "Link",
    "Person",
    "Tool",
    "control",
    "create_lms",
    "registration",
]
