"""The tables. A change here needs a migration in ``migrations/versions``. Times are in UTC."""

from datetime import UTC, datetime
from typing import Any, Literal

from flask_login import UserMixin
from sqlalchemy import JSON, ForeignKey, MetaData, String
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship

Role = Literal["participant", "reviewer", "organiser"]
LARGEST_ID = 2**31 - 1


def now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


class Base(DeclarativeBase):
    # Later migrations can change only the constraints that have names.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_name)s",
            "ix": "ix_%(table_name)s_%(column_0_name)s",
        }
    )


class State(Base):
    """Has one row, which every writer locks."""

    __tablename__ = "state"

    id: Mapped[int] = mapped_column(primary_key=True)
    secret_key: Mapped[str]
    general_password_hash: Mapped[str]
    signature: Mapped[str]
    """Of the campaign as the server last read it."""
    labels_revision: Mapped[int]


class Account(UserMixin, Base):  # type: ignore[misc]
    __tablename__ = "accounts"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    folded_name: Mapped[str] = mapped_column(unique=True)
    role: Mapped[Role] = mapped_column(String)
    password_hash: Mapped[str]
    session_key: Mapped[str] = mapped_column(unique=True)
    """Stands in cookies in place of the id, so that a new password ends every session."""
    token_hash: Mapped[str | None] = mapped_column(unique=True)

    def get_id(self) -> str:
        return self.session_key


class Submission(Base):
    __tablename__ = "submissions"

    id: Mapped[int] = mapped_column(primary_key=True)
    account_id: Mapped[int] = mapped_column(ForeignKey(Account.id), index=True)
    task: Mapped[str] = mapped_column(index=True)
    data_condition: Mapped[str]
    name: Mapped[str]
    description: Mapped[str]
    file_name: Mapped[str]
    received: Mapped[datetime]
    deleted: Mapped[bool] = mapped_column(default=False)
    """The emptied row stays, and still counts toward the day's limit."""
    attempts: Mapped[int] = mapped_column(default=0)
    file: Mapped[bytes] = mapped_column(deferred=True)

    account: Mapped[Account] = relationship(lazy="joined")
    evaluation: Mapped["Evaluation | None"] = relationship(lazy="joined", viewonly=True)
    primary: Mapped["Primary | None"] = relationship(lazy="joined", viewonly=True)


class Primary(Base):
    """Its key allows one for each team, task and data condition."""

    __tablename__ = "primaries"

    task: Mapped[str] = mapped_column(primary_key=True)
    data_condition: Mapped[str] = mapped_column(primary_key=True)
    account_id: Mapped[int] = mapped_column(ForeignKey(Account.id), primary_key=True)
    submission_id: Mapped[int] = mapped_column(ForeignKey(Submission.id), unique=True)


class Evaluation(Base):
    """Made from a submission's file, and made again whenever the task's signature changes."""

    __tablename__ = "evaluations"

    submission_id: Mapped[int] = mapped_column(ForeignKey(Submission.id), primary_key=True)
    signature: Mapped[str]
    labels_revision: Mapped[int]
    pass_rate: Mapped[float | None]
    undecided: Mapped[int | None]
    findings: Mapped[int | None]
    """How many outputs have one."""
    scores: Mapped[dict[str, Any]] = mapped_column(JSON)
    """By scoring condition, then by metric: the value and its signature."""
    passes: Mapped[bytes]
    """A bit for each item."""
    samples: Mapped[bytes] = mapped_column(deferred=True)
    judged: Mapped[bytes] = mapped_column(deferred=True)
    """Each item's output and judgement, before any reviewer's label."""


class StoredLabel(Base):
    __tablename__ = "labels"

    key: Mapped[str] = mapped_column(primary_key=True)
    pair: Mapped[str] = mapped_column(index=True)
    author: Mapped[str]
    record: Mapped[dict[str, Any]] = mapped_column(JSON)
    """As on a line of a label file."""


class Job(Base):
    __tablename__ = "jobs"
    # A late worker must not find a new job under its old one's id.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    queue: Mapped[str]
    priority: Mapped[int]
    message: Mapped[bytes]
    leased_until: Mapped[datetime] = mapped_column(default=now)
