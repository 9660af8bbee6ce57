"""The daily course: a plan for each day, chosen from and checked against the stored evidence."""
