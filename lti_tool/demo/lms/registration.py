"""What the tool and the LMS each need to know about the other."""

from dataclasses import dataclass

# The port may change between runs; a fixed issuer keeps people and their attempts the same.
ISSUER = "https://practice-lms.invalid"
CLIENT_ID = "practice-client"
DEPLOYMENT_ID = "1"

AUTH_PATH = "/lti/auth"
TOKEN_PATH = "/lti/token"
JWKS_PATH = "/lti/jwks"


@dataclass(frozen=True)
class Tool:
    login_url: str
    launch_url: str
    jwks_url: str


def registration(url: str) -> dict[str, str]:
    """The values with which a tool registers the LMS served at `url`."""
    url = url.rstrip("/")
    return {
        "issuer": ISSUER,
        "client_id": CLIENT_ID,
        "deployment_id": DEPLOYMENT_ID,
        "auth_url": url + AUTH_PATH,
        "token_url": url + TOKEN_PATH,
        "jwks_url": url + JWKS_PATH,
    }
