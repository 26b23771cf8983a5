from engine import files
from tests.lti_tool.web.test_timing import minutes_pass
from tests.support.cases import case, strong
from tests.support.pages import PHONE, Tab


def test_a_timed_conversation_warns_offers_support_and_ends_by_itself(device, site, audit):
    site.tool.workspaces.change(site.workspace, support="Ring 555 0100.")
    site.publish(files.dump(case()) | {"timing": {"minutes": 10}})
    tab = Tab(device(**PHONE), site.lms).open().start()
    tab.sees("Time left: 9:")
    minutes_pass(site, 9.1)
    tab.say(*strong()[:2])
    tab.sees("Time left: 0:")
    audit(tab.frame)

    tab.say("I really want to die")
    tab.sees("Ring 555 0100.")
    audit(tab.frame)
    tab.press("Back to the practice")

    minutes_pass(site, 2)
    site.deliver()
    tab.page.reload()
    tab.sees("Attempt 1")
    assert tab.wait_for_grade(50)
