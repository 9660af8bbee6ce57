"""The long-lived objects that all of a tutor's conversations share."""

from dataclasses import dataclass

from tutor.coach.coach import Coach
from tutor.pipeline.coach_requests import CoachRequests
from tutor.pipeline.executors import TurnExecutor
from tutor.pipeline.turn_pipeline import TurnPipeline


@dataclass(frozen=True)
class Services:
    """`executor` runs turns. `pipeline` gives access to the single stages, which always run in this process."""

    pipeline: TurnPipeline
    executor: TurnExecutor
    coach: Coach
    coach_requests: CoachRequests
