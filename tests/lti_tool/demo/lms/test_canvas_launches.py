LTI = "https://purl.imsglobal.org/spec/lti/claim/"
ROLES = "http://purl.imsglobal.org/vocab/lis/v2/"


def test_login_names_the_deployment_as_canvas_does(canvas):
    login = canvas.read(canvas.get("/activities/talk/start")).fields
    assert (login["deployment_id"], login.get("lti_deployment_id")) == ("1", None)


def test_both_login_and_launch_name_the_storage_frame(canvas):
    for response in canvas.get("/activities/talk/start"), canvas.authorise(canvas.auth_request()):
        assert canvas.read(response).fields["lti_storage_target"] == "post_message_forwarding"


def test_the_platform_says_that_it_is_canvas(canvas):
    assert canvas.launch()[LTI + "tool_platform"]["product_family_code"] == "canvas"


def test_a_student_is_an_instructor_of_the_institution_but_not_of_the_course(canvas):
    roles = canvas.launch()[LTI + "roles"]
    assert ROLES + "institution/person#Instructor" in roles
    assert [role for role in roles if "membership" in role] == [ROLES + "membership#Learner"]
