# Hiragana, which no other language uses.
telltale_letters: ぁ-ゟ
spaces: false
