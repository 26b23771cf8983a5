"""The practice LMS: a small LTI 1.3 platform that behaves as Moodle was observed to.

It shares no code with the tool and reaches it only over HTTP, so a launch or a grade that works
here has travelled the way it would from a real LMS. Anyone may sign in as anyone: serve it on
loopback only.
"""

from lti_tool.demo.lms.app import create_lms
from lti_tool.demo.lms.course import PEOPLE, Link, Person
from lti_tool.demo.lms.registration import Tool, registration

__all__ = ["PEOPLE", "Link", "Person", "Tool", "create_lms", "registration"]
