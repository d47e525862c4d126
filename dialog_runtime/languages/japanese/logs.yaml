# What masking knows of Japanese logs. docs/languages.md explains the keys.

analyser: mecab
everyday_words: japanese.txt
