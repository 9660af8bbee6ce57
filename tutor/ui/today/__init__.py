"""The today tab: onboarding, the placement and the daily plan."""
