"""The tool's signing keys, which live in the database."""

from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache
from typing import Any

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from jwt.algorithms import RSAAlgorithm
from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from lti_tool.store.base import now
from lti_tool.store.database import Database, exclusively
from lti_tool.store.tables import SigningKey

STAYS_PUBLISHED = timedelta(days=7)
_IN_USE = SigningKey.retired_at.is_(None)


@dataclass(frozen=True)
class Key:
    kid: str
    private: rsa.RSAPrivateKey

    def sign(self, claims: dict[str, Any]) -> str:
        return jwt.encode(claims, self.private, algorithm="RS256", headers={"kid": self.kid})


@lru_cache(maxsize=16)
def _parsed(pem: str) -> rsa.RSAPrivateKey:
    """Parsing a key costs some sixty times what signing with it does."""
    key = serialization.load_pem_private_key(pem.encode(), password=None)
    if not isinstance(key, rsa.RSAPrivateKey):
        raise TypeError("a signing key must be RSA")
    return key


def _key(row: SigningKey) -> Key:
    return Key(row.id.hex, _parsed(row.private_pem))


def _generate(db: Session) -> None:
    pem = rsa.generate_private_key(public_exponent=65537, key_size=2048).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    db.add(SigningKey(private_pem=pem.decode()))


class Keys:
    def __init__(self, database: Database) -> None:
        self._database = database

    def ensure(self) -> None:
        with self._database.writing() as db:
            exclusively(db)
            if db.scalar(select(SigningKey.id).where(_IN_USE)) is None:
                _generate(db)

    def rotate(self) -> None:
        """Signs with a new key from now on. The old one stays published for a week."""
        with self._database.writing() as db:
            exclusively(db)
            db.execute(delete(SigningKey).where(SigningKey.retired_at < now() - STAYS_PUBLISHED))
            db.execute(update(SigningKey).where(_IN_USE).values(retired_at=now()))
            _generate(db)

    def current(self) -> Key:
        with self._database.reading() as db:
            return _key(db.scalars(select(SigningKey).where(_IN_USE)).one())

    def jwks(self) -> dict[str, Any]:
        published = _IN_USE | (SigningKey.retired_at > now() - STAYS_PUBLISHED)
        with self._database.reading() as db:
            keys = [_key(row) for row in db.scalars(select(SigningKey).where(published))]
        return {"keys": [_public(key) for key in keys]}


def _public(key: Key) -> dict[str, Any]:
    jwk = RSAAlgorithm.to_jwk(key.private.public_key(), as_dict=True)
    return {
        "kty": "RSA",
        "n": jwk["n"],
        "e": jwk["e"],
        "kid": key.kid,
        "alg": "RS256",
        "use": "sig",
    }
