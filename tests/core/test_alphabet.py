from zeronine.core.alphabet import place_in_alphabet


def test_names_come_in_the_order_of_their_plain_letters():
    names = [
        "Adam", "Æsa", "Alex 2", "Alex 10", "Đức", "Duy", "Émile", "ian", "Işık", "Ivy", "Luis",
        "Łukasz", "Luna", "Oba", "O\u2019Neil", "Øystein", "Þóra", "Tom", "Анна", "Борис",
    ]  # fmt: skip
    assert sorted(names[1::2] + names[::2], key=place_in_alphabet) == names
