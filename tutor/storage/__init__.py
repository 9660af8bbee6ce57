"""The learner database: tables, repositories, migrations and export."""
