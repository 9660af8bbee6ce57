import json

import pytest

from tutor import ModelError, Tutor
from tutor.models.scheduler import Priority
from tutor.ui.shared.templating import render_template

LINE = "Your boarding pass is £3.20, Mei."


class Chat:
    def __init__(self, chinese, capable=True):
        self.chinese, self.capable = chinese, capable

    def complete(self, messages, schema, *, seed, timeout, priority):
        assert priority is Priority.FOLLOW_UP
        if self.chinese is None:
            raise ModelError("The chat model ran out of time.")
        return {"chinese": self.chinese}


def tutor_with(chat, **settings):
    return Tutor(chat=chat, **settings)


def tiny_marian(folder, writes):
    """Random weights, biased to write one token and then stop."""
    import sentencepiece
    from transformers import MarianConfig, MarianMTModel, MarianTokenizer

    pieces = str(folder / "pieces")
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter([LINE]), model_prefix=pieces, model_type="char", vocab_size=20, minloglevel=2
    )
    tokens = ["</s>", "<unk>", "<pad>", writes, ">>cmn_Hans<<", *"abcdefghijklmnopqrstuvwxyz"]
    (folder / "vocab.json").write_text(json.dumps({token: index for index, token in enumerate(tokens)}))
    MarianTokenizer(f"{pieces}.model", f"{pieces}.model", str(folder / "vocab.json")).save_pretrained(folder)
    sizes = {"layers": 1, "attention_heads": 1, "ffn_dim": 8}
    both = {f"{side}_{name}": size for side in ("encoder", "decoder") for name, size in sizes.items()}
    model = MarianMTModel(
        MarianConfig(vocab_size=len(tokens), d_model=8, pad_token_id=2, decoder_start_token_id=2, **both)
    )
    model.final_logits_bias[0, [3, 0]] += model.final_logits_bias.new_tensor([20, 10])
    model.generation_config.no_repeat_ngram_size = 1
    model.save_pretrained(folder)
    return str(folder)


def test_a_small_chat_model_is_not_asked():
    line = tutor_with(Chat("Mei，你的登机牌是3.20英镑。", capable=False)).in_chinese(LINE, "airport")
    assert (line.method, line.text) == ("words", "你的 登机牌 是 3.20英镑 Mei")
    assert line.words[1] == ("boarding pass", "登机牌")
    assert line.words[-1] == ("Mei", "")


def test_a_capable_chat_model_translates():
    line = tutor_with(Chat("Mei，你的登机牌是3.20英镑。")).in_chinese(LINE)
    assert (line.method, line.text, line.words) == ("chat", "Mei，你的登机牌是3.20英镑。", ())


@pytest.mark.parametrize("chinese", ["Mei，你的登机牌是2.30英镑。", "你的登机牌是3.20英镑。", LINE, "", None])
def test_a_wrong_or_missing_translation_gives_way_to_word_by_word(chinese):
    assert tutor_with(Chat(chinese)).in_chinese(LINE).method == "words"


def test_rejected_translation_is_reported_and_not_shown():
    line = tutor_with(Chat("你的登机牌是2.30英镑，Mei。")).in_chinese(LINE)
    assert line.violation == "numbers"
    html = render_template("talk/translation.html", line=line)
    assert "so it is not shown" in html and "Word by word, not a translation" in html
    assert "2.30" not in html


def test_only_sentences_without_authored_chinese_reach_the_chat_model():
    line = tutor_with(Chat("我养了一只鹦鹉。")).in_chinese("Oh, really? I keep a parrot. Anything else?", "cafe")
    assert (line.method, line.text) == ("chat", "哦，真的吗？我养了一只鹦鹉。还要别的吗？")


def test_authored_sentences_stay_whole_in_a_word_by_word_line():
    line = tutor_with(Chat(None)).in_chinese("Oh, really? I keep a parrot.", "cafe")
    assert line.method == "words"
    assert line.words[:2] == (("Oh, really?", "哦，真的吗？"), ("I", "我"))


def test_a_named_translation_model_comes_first_and_its_figures_are_checked(tmp_path):
    tutor = tutor_with(Chat("不该用到"), translator=tiny_marian(tmp_path, "好"))
    line = tutor.in_chinese("Good. Fine.", "airport")
    assert (line.method, line.text) == ("model", "好好")
    assert tutor.in_chinese(LINE).method == "words"
    assert tutor.in_chinese("so " * 200).method == "words"


def test_a_translation_model_that_will_not_load_is_done_without(tmp_path):
    assert tutor_with(Chat("你好"), translator=tmp_path).in_chinese("Hello").method == "chat"
