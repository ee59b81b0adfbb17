"""Accounts, their passwords and tokens, and the general password."""

import secrets
import threading

from sqlalchemy import select
from sqlalchemy.orm import Session
from werkzeug.security import check_password_hash, generate_password_hash

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.review.answers import MAX_AUTHOR_LENGTH
from pytest_mtsuite.server.database import Database, state_of
from pytest_mtsuite.server.models import Account, Role
from pytest_mtsuite.text import digest, normalise, snake_case, visible

MIN_PASSWORD_LENGTH = 10

_HASHING = threading.Semaphore(2)
"""Each hash takes 32 MB and a core."""


def made_up_password() -> str:
    return secrets.token_urlsafe(12)


def hashed(password: str) -> str:
    if len(password) < MIN_PASSWORD_LENGTH:
        raise MtsuiteError(f"a password needs at least {MIN_PASSWORD_LENGTH} characters")
    with _HASHING:
        return generate_password_hash(password)


def matches(password_hash: str, password: str) -> bool:
    with _HASHING:
        return check_password_hash(password_hash, password)


def folded(name: str) -> str:
    """Names that would share a label file are the same name."""
    return snake_case(name[: 2 * MAX_AUTHOR_LENGTH].casefold())


def named(session: Session, name: str) -> Account | None:
    return session.scalar(select(Account).filter_by(folded_name=folded(name)))


def names_of(session: Session, role: Role) -> list[str]:
    return sorted(session.scalars(select(Account.name).filter_by(role=role)))


def with_token(session: Session, token: str) -> Account | None:
    return session.scalar(select(Account).filter_by(token_hash=digest(token)))


def new_account(name: str, role: Role, password: str) -> Account:
    name = normalise(name)
    if not any(map(str.isalnum, name)) or len(name) > MAX_AUTHOR_LENGTH or visible(name) != name:
        raise MtsuiteError(f"a name has up to {MAX_AUTHOR_LENGTH} characters, and letters in them")
    secret = {"password_hash": hashed(password), "session_key": secrets.token_hex()}
    return Account(name=name, folded_name=folded(name), role=role, **secret)


def register(database: Database, name: str, role: Role, password: str) -> Account:
    account = new_account(name, role, password)
    with database.writing() as session:
        if named(session, account.name):
            raise MtsuiteError("that name is taken")
        session.add(account)
    return account


def set_password(database: Database, name: str, password: str) -> Account:
    """It ends the account's sessions and its token, which a thief may have."""
    password_hash = hashed(password)
    with database.writing() as session:
        if (account := named(session, name)) is None:
            raise MtsuiteError(f"no account is called {name!r}")
        account.password_hash, account.token_hash = password_hash, None
        account.session_key = secrets.token_hex()
    return account


def new_token(database: Database, account: Account) -> str:
    token = secrets.token_hex(24)
    with database.writing() as session:
        stored = session.get_one(Account, account.id)
        if stored.session_key != account.session_key:  # the request began before a reset
            raise MtsuiteError("the password has changed; log in again")
        stored.token_hash = digest(token)
    return token


def set_general_password(database: Database, password: str) -> None:
    password_hash = hashed(password)
    with database.writing() as session:
        state_of(session).general_password_hash = password_hash
