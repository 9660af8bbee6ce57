"""The component and server functions of the author tab."""

from typing import TYPE_CHECKING, Any

from pydantic import Base64Bytes, BaseModel

from tutor import Tutor
from tutor.scene.uploads import MAX_UPLOAD_BYTES, parse_upload_yaml
from tutor.scene.wording import LEVELS
from tutor.ui.author.editor import create_editor_functions
from tutor.ui.shared.components import add_component
from tutor.ui.shared.identity import Identity, LearnerFunction
from tutor.ui.shared.templating import render_template

if TYPE_CHECKING:
    from tutor.learner import Learner


class DescriptionRequest(BaseModel):
    who: str
    where: str
    need: str
    trouble: str


class FileRequest(BaseModel):
    file: Base64Bytes


class SceneRequest(BaseModel):
    id: str


def add_author_tab(tutor: Tutor, identity: Identity) -> None:
    """Add the tab to the current Blocks. `identity` determines whose scenes a request accesses."""

    def list_scenes(learner: "Learner", _: dict[str, Any]) -> dict[str, Any]:
        scenes = [tutor.scenes[scene_id] for scene_id in learner.scenes()]
        return {"regions": {"own": render_template("author/scene_list.html", scenes=scenes)}}

    def draft_scene(_: "Learner", data: dict[str, Any]) -> dict[str, Any]:
        return {"text": tutor.draft_scene(**DescriptionRequest.model_validate(data).model_dump())}

    def read_file(_: "Learner", data: dict[str, Any]) -> dict[str, Any]:
        return {"text": parse_upload_yaml(FileRequest.model_validate(data).file).text}

    def get_scene_text(learner: "Learner", data: dict[str, Any]) -> dict[str, Any]:
        return {"text": learner.scenes().get(SceneRequest.model_validate(data).id, "")}

    def remove_scene(learner: "Learner", data: dict[str, Any]) -> dict[str, Any]:
        learner.remove_scene(SceneRequest.model_validate(data).id)
        return {}

    functions: list[LearnerFunction] = [list_scenes, draft_scene, read_file, get_scene_text, remove_scene]
    functions += create_editor_functions(tutor)
    add_component(
        render_template("author/tab.html", max_bytes=MAX_UPLOAD_BYTES, levels=LEVELS),
        stylesheets=["author/static/author.css", "author/static/editor.css"],
        module="author/static/main.js",
        server_functions=[*map(identity.bind_learner, functions)],
    )
