"""Creates the `TurnParser` for each type of scene. A new mode registers its parser here."""

from collections.abc import Callable
from functools import singledispatch

from tutor.models.protocols import StatementScorer
from tutor.nlu.free_talk_parser import FreeTalkParser
from tutor.nlu.ielts_parser import IeltsParser
from tutor.nlu.parser import TurnParser
from tutor.nlu.role_play_parser import RolePlayParser
from tutor.nlu.scene_index import SceneIndex
from tutor.scene.exam import Exam
from tutor.scene.free_talk import FreeTalk
from tutor.scene.schema import Scene

type ScorerLoader = Callable[[], StatementScorer]


@singledispatch
def create_turn_parser(scene: Scene, index: SceneIndex, load_scorer: ScorerLoader, is_capable: bool) -> TurnParser:
    """Return the parser for `scene`, whose embedded examples are `index`.

    `load_scorer` is called only if the parser needs it. `is_capable` says that it returns a capable chat model.
    """
    return RolePlayParser(index, load_scorer(), is_capable=is_capable)


@create_turn_parser.register
def _create_free_talk_parser(
    scene: FreeTalk, index: SceneIndex, load_scorer: ScorerLoader, is_capable: bool
) -> TurnParser:
    return FreeTalkParser(scene, index.embedder)


@create_turn_parser.register
def _create_ielts_parser(scene: Exam, index: SceneIndex, load_scorer: ScorerLoader, is_capable: bool) -> TurnParser:
    return IeltsParser(scene, index.embedder, load_scorer())
