"""Run by Alembic, on the connection that `Database.migrate` hands it."""

from alembic import context

from lti_tool.store.base import Base

# The metadata is given for its naming convention, which names each migration's constraints.
context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Base.metadata,
    transactional_ddl=True,
)
context.run_migrations()
