"""The LMS's secrets, made on the first run and kept."""

from collections.abc import Callable
from hashlib import sha256
from secrets import token_hex
from typing import Any, cast

import jwt
import sqlalchemy as sa
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from jwt.algorithms import RSAAlgorithm

from lti_tool.demo.lms.database import secrets


class Keys:
    def __init__(self, engine: sa.Engine) -> None:
        self.secret = _kept(engine, "secret", token_hex)
        pem = _kept(engine, "signing_key", _new_pem)
        self._key = RSAAlgorithm(RSAAlgorithm.SHA256).prepare_key(pem)
        numbers = RSAAlgorithm.to_jwk(self._key, as_dict=True)
        self._kid = sha256(numbers["n"].encode()).hexdigest()[:20]
        self.public_jwk = {
            "kty": "RSA",
            "alg": "RS256",
            "use": "sig",
            "kid": self._kid,
            "n": numbers["n"],
            "e": numbers["e"],
        }

    def sign(self, claims: dict[str, Any]) -> str:
        key = cast(rsa.RSAPrivateKey, self._key)
        return jwt.encode(claims, key, algorithm="RS256", headers={"kid": self._kid})


def _kept(engine: sa.Engine, name: str, make: Callable[[], str]) -> str:
    with engine.begin() as db:
        value: str | None = db.scalar(sa.select(secrets.c.value).where(secrets.c.name == name))
        if value is None:
            value = make()
            db.execute(secrets.insert().values(name=name, value=value))
        return value


def _new_pem() -> str:
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    return key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    ).decode()
