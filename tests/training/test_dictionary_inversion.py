from tutor.training.dictionary import invert_entries, select_senses


def build_entry(chinese, *definitions, pinyin="pin1"):
    return {"simplified": chinese, "pinyin": pinyin, "definitions": list(definitions)}


def test_frequent_sense_is_first_and_marked_entries_are_excluded():
    entries = [
        build_entry("脚踏车", "bicycle"),
        build_entry("自行车", "bicycle", "CL:辆[liang4]"),
        build_entry("孔明车", "(old) bicycle"),
        build_entry("铁马", "bicycle", "variant of 鐵馬"),
        build_entry("破车", "bicycle", "(vulgar) piece of junk"),
        build_entry("屁驴子", "bicycle"),
        build_entry("永久", "bicycle", pinyin="Yong3 jiu3"),
        build_entry("骑车", "to bicycle"),
        build_entry("车铃", "bicycle bell"),
    ]
    frequencies = dict.fromkeys(["自行车", "孔明车", "铁马", "破车", "屁驴子", "永久"], 1e-5) | {
        "脚踏车": 5e-6,
        "骑车": 1e-6,
    }
    scores = invert_entries(entries, frequencies)
    assert scores.keys() == {"bicycle"}
    senses = select_senses(scores["bicycle"])
    assert [(sense.zh, sense.part) for sense in senses] == [("自行车", "n"), ("脚踏车", "n"), ("骑车", "v")]
