"""Classes: roles, assignments, rosters and grades. `tutor.classroom` is their facade."""
